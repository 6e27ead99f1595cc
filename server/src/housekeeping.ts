import { matchMaker } from '@colyseus/core';
import { expireRooms } from './store/queries/operator';
import type { ColyseusRoom } from './transport/colyseus-room';
import { ROOM_TYPE, stillLive } from './transport/directory';
import type { Services } from './transport/services';

const EXPIRY_MS = 6 * 60 * 60 * 1000;
const LEASE_CHECK_MS = 15_000;

/** A copy that was replaced unawares would otherwise show its spectators a frozen race until its next write. */
async function closeReplaced({ db }: Services, copies: ReadonlySet<ColyseusRoom>): Promise<void> {
  const held = [...copies].flatMap((copy) => (copy.lease ? [{ copy, ...copy.lease }] : []));
  if (held.length === 0) return;
  const rows = await db
    .selectFrom('rooms')
    .select(['id', 'epoch'])
    .where(
      'id',
      'in',
      held.map(({ id }) => id),
    )
    .execute();
  const epochs = new Map(rows.map(({ id, epoch }) => [id, epoch]));
  for (const { copy, id, epoch } of held) if (epochs.get(id) !== epoch) void copy.shut();
}

/** Starts the slow background jobs, and returns what stops them. */
export function startHousekeeping(services: Services): () => void {
  const { config, db } = services;
  const failed = (err: unknown): void => config.log.error({ err }, 'Housekeeping failed');
  const expire = (): void => {
    expireRooms(db, { lobbyDays: config.limits.lobbyDays, keepDays: config.keepDays }, stillLive).then((rooms) => {
      if (rooms > 0) config.log.info({ rooms }, 'Unused rooms were deleted');
    }, failed);
  };
  expire();
  const timers = [setInterval(expire, EXPIRY_MS)];
  if (config.databaseUrl) {
    const copies = new Set<ColyseusRoom>();
    matchMaker
      .getHandler(ROOM_TYPE)
      .on('create', (room) => copies.add(room as ColyseusRoom))
      .on('dispose', (room) => copies.delete(room as ColyseusRoom));
    timers.push(setInterval(() => closeReplaced(services, copies).catch(failed), LEASE_CHECK_MS));
  }
  return () => timers.forEach(clearInterval);
}
