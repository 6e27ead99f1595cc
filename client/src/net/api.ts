import type { PostAnswers, Request } from '@hairpin/shared/protocol/api';
import { navigate, urlOf } from '../browser/router';
import { type Answer, apiClient } from './api-client';
import { browserKey, myName } from './identity';
import { reloadIfOutdated } from './version';

/** The API of the server that this page came from. */
export const api = apiClient(urlOf, reloadIfOutdated);
export const { get, getTrack, post } = api;

/** Creates a room with this browser as its host, and goes there. */
export async function openNewRoom(
  choice: Pick<Request<'rooms'>, 'game' | 'track'> = {},
): Promise<Answer<PostAnswers['rooms']>> {
  const answer = await post('rooms', { ...choice, key: browserKey(), name: myName.value || undefined });
  if (answer.ok) navigate(`r/${answer.link}`);
  return answer;
}
