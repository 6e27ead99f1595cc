import { hashText } from '@hairpin/shared/dice/seeded';
import { remaining } from '@hairpin/shared/engine/plans';
import { runningCars } from '@hairpin/shared/engine/race';
import { gameOf } from '@hairpin/shared/games/play';
import type { Move } from '@hairpin/shared/protocol/commands';
import type { Reply } from '@hairpin/shared/protocol/messages';
import { refuse } from '@hairpin/shared/refusal';
import { NO_TRACK } from '../../tracks/track-cache';
import { cannotStart, lineUp } from '../race/line-up';
import { RunningRace } from '../race/room-race';
import { isSeated, NO_SEAT, NOT_YOURS, RACING, seatById, seatOfCar } from '../record/seats';
import { nextField } from '../record/series';
import type { Table } from '../room-actor';
import type { Connection } from '../state/connections';
import { DONE, type Handlers, without } from '../state/outcome';
import { isRegular, seriesIsUnattended, UNCOUNTED } from '../state/regulars';

const NO_RACE = refuse('no-race');
const NOT_YOUR_CAR = refuse('not-yours.car');

export function move(
  table: Table,
  { person, watchOnly }: Connection,
  [car, serial, choice]: Move,
): Reply | Promise<Reply> {
  const { room, turns } = table;
  const seat = seatOfCar(room, car);
  if (!turns) return NO_RACE;
  if (watchOnly || seat?.owner !== person) return NOT_YOUR_CAR;
  if (room.paused) return refuse('paused');
  turns.heardFrom(car);
  // Moving takes the car back from a bot.
  let after = room.autopilot[seat.id] ? { ...room, autopilot: without(room.autopilot, seat.id) } : room;
  if (room.uncounted && isRegular(table, person)) after = { ...after, uncounted: false };
  return table.play({ type: 'choose', car, serial, choice }, after === room ? {} : { room: after });
}

type Types =
  | 'start'
  | 'to-lobby'
  | 'pause'
  | 'abandon'
  | 'call'
  | 'autopilot'
  | 'salt'
  | 'retire'
  | 'take-back'
  | 'skip'
  | 'plan'
  | 'orders';

export const raceCommands: Handlers<Types> = {
  async start(table, actor, { sitOut = [] }) {
    const { room, services, company } = table;
    const away = room.seats.filter(({ owner }) => owner && !company.isPlaying(owner)).map(({ id }) => id);
    if (!actor.isHost && sitOut.some((id) => !away.includes(id))) return refuse('not-host.sit-out');
    const field = room.status === 'racing' ? RACING : nextField(room, sitOut);
    if ('ok' in field) return field;
    const refusal = cannotStart(room, field);
    if (refusal) return refusal;
    const trackId = await services.tracks.keep(room.settings.track);
    const track = trackId && (await services.tracks.track(trackId));
    if (!track) return NO_TRACK;
    const uncounted = !actor.isHost && seriesIsUnattended(table);
    const change = lineUp({ ...room, uncounted }, field, trackId);
    const reply = await table.play({ type: 'start' }, change, new RunningRace(change.race, track));
    if (reply.ok && uncounted) table.wire.broadcast('notice', UNCOUNTED);
    return reply;
  },

  'to-lobby': ({ room }) => (room.status === 'racing' ? RACING : { room: { ...room, status: 'lobby' } }),

  pause: ({ room }, _, { on }) => (room.status === 'racing' ? { room: { ...room, paused: on } } : NO_RACE),

  abandon: (table) => table.play({ type: 'abandon' }),

  call: (table) => table.play({ type: 'call' }),

  autopilot({ room }, _, { seat }) {
    if (room.status !== 'racing') return NO_RACE;
    if (!seatById(room, seat)?.owner) return NO_SEAT;
    return { room: { ...room, autopilot: { ...room.autopilot, [seat]: 'host' } } };
  },

  salt({ room }, actor, { seedHash, salt }) {
    if (!isSeated(room, actor.id)) return NOT_YOURS;
    if (seedHash !== hashText(room.nextSecret)) return refuse('stale.salt');
    return room.salts[actor.id] === salt ? DONE : { room: { ...room, salts: { ...room.salts, [actor.id]: salt } } };
  },

  retire: (table, actor, { car }) =>
    seatOfCar(table.room, car)?.owner === actor.id ? table.play({ type: 'retire', car }) : NOT_YOUR_CAR,

  'take-back'({ room, turns }, actor, { seat }) {
    if (seatById(room, seat)?.owner !== actor.id) return NOT_YOURS;
    if (!room.autopilot[seat]) return DONE;
    turns?.restart(room.field.indexOf(seat));
    return { room: { ...room, autopilot: without(room.autopilot, seat) } };
  },

  skip(table, actor) {
    const { room, turns } = table;
    if (!turns || room.status !== 'racing') return NO_RACE;
    if (!actor.isHost && !isSeated(room, actor.id)) return refuse('not-yours.skip');
    const driven = runningCars(turns.running.race).some((car) => seatOfCar(room, car)?.owner && !turns.autopilot(car));
    if (driven) return refuse('racing.driven');
    turns.hurry = true;
    return DONE;
  },

  async plan(table, actor, { car, moves }) {
    const { room, turns } = table;
    if (!turns || room.status !== 'racing') return NO_RACE;
    if (seatOfCar(room, car)?.owner !== actor.id) return NOT_YOUR_CAR;
    await table.commit(
      {
        plans: [{ race: room.race, car, moves: remaining(gameOf(turns.running.race), turns.running.race, car, moves) }],
      },
      true,
    );
    if (turns.review()) table.refresh();
    return DONE;
  },

  orders: ({ room }, actor, { seat, orders }) =>
    seatById(room, seat)?.owner === actor.id
      ? { room: { ...room, orders: { ...room.orders, [seat]: orders } } }
      : NOT_YOURS,
};
