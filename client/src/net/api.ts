import type { GetAnswers, PostAnswers, Request } from '@hairpin/shared/protocol/api';
import type { Refusal } from '@hairpin/shared/refusal';
import { connectionText } from '@hairpin/shared/text/en/connection';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import { navigate, urlOf } from '../browser/router';
import { browserKey, myName } from './identity';
import { reloadIfOutdated } from './version';

/** A call never throws: check `ok`. */
export type Answer<T> = (T & { readonly ok: true }) | Refusal;

type Body<Path extends keyof PostAnswers> = Path extends 'tracks' ? TrackFile : Request<Exclude<Path, 'tracks'>>;

export const OFFLINE: Refusal = { ok: false, code: 'offline', key: 'offline', reason: connectionText('offline') };

const PATIENCE_MS = 30_000;

async function call<T>(path: string, init: RequestInit, patience = PATIENCE_MS): Promise<Answer<T>> {
  try {
    // Under the page's own policy, some browsers would not name the origin that the server checks.
    const options: RequestInit = { ...init, referrerPolicy: 'strict-origin', signal: AbortSignal.timeout(patience) };
    const response = await fetch(urlOf(`api/${path}`), options);
    const body = await response.json();
    if (response.ok) return { ...body, ok: true };
    if (body.code === 'outdated') await reloadIfOutdated();
    // An error with no reason comes from a proxy whose server is away.
    return typeof body.reason === 'string' ? { ...body, ok: false } : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

export const get = <Path extends Exclude<keyof GetAnswers, 'tracks/ID'>>(
  path: Path,
): Promise<Answer<GetAnswers[Path]>> => call(path, {});

/** A built-in track by its name, or an uploaded one by its id. */
export const getTrack = (id: string): Promise<Answer<GetAnswers['tracks/ID']>> =>
  call(`tracks/${encodeURIComponent(id)}`, {});

export const post = <Path extends keyof PostAnswers>(
  path: Path,
  body: Body<Path>,
  patience?: number,
): Promise<Answer<PostAnswers[Path]>> =>
  call(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }, patience);

/** Creates a room with this browser as its host, and goes there. */
export async function openNewRoom(
  choice: Pick<Request<'rooms'>, 'game' | 'track'> = {},
): Promise<Answer<PostAnswers['rooms']>> {
  const answer = await post('rooms', { ...choice, key: browserKey(), name: myName.value || undefined });
  if (answer.ok) navigate(`r/${answer.link}`);
  return answer;
}
