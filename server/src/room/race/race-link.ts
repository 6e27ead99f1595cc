import { digest } from '../../crypto/secrets';
import type { RaceRecord, RoomRecord } from '../../store/schema/records';

/**
 * A link that shows one race and nothing else. It names the room's id, which opens nothing, and ends in a hash that
 * takes both the watch link and the race's seed to make. So it leads to no other link, and dies when they are replaced.
 */
export const raceLinkOf = (roomId: string, { watchLink }: RoomRecord, { number, secret }: RaceRecord): string =>
  `${roomId}-${number}-${digest(`race:${watchLink}:${secret}`)}`;

/** What a link claims to be for. It is good only if `raceLinkOf` gives it back. */
export function readRaceLink(link: string): { readonly roomId: string; readonly race: number } | undefined {
  const [, roomId, race] = /^(.+)-(\d{1,9})-.{22}$/.exec(link) ?? [];
  return roomId ? { roomId, race: Number(race) } : undefined;
}
