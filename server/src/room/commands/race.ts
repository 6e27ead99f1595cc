import { hashText } from '@hairpin/shared/dice/seeded';
import { remaining } from '@hairpin/shared/engine/follow-plan';
import { runningCars } from '@hairpin/shared/engine/race';
import { gameOf } from '@hairpin/shared/games/play';
import { refuse } from '@hairpin/shared/refusal';
import { NO_TRACK } from '../../tracks/track-cache';
import { PromptScheduler } from '../race/prompt-scheduler';
import { RoomRace } from '../race/room-race';
import { seatOfCar } from '../race/situation';
import { cannotStart, lineUp } from '../race/start-race';
import { isSeated, NO_SEAT, NOT_YOURS, RACING, seatById } from '../record/seats';
import { nextField } from '../record/series';
import { without } from '../record/without';
import { changeRoom, NOTHING, proposeStep, signal, withEffects } from '../state/outcome';
import { carOfSeat, latestRace, raceUnderWay } from '../state/room-state';
import { seriesIsUnattended } from '../state/unattended-series';
import type { Handlers } from './handlers';

const NO_RACE = refuse('no-race');
const NOT_YOUR_CAR = refuse('not-yours.car');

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
  async start(state, sender, { sitOut = [] }, { tracks, timing }) {
    const { room, connections } = state;
    const away = room.seats.filter(({ owner }) => owner && !connections.isHereToPlay(owner)).map(({ id }) => id);
    if (!sender.isHost && sitOut.some((id) => !away.includes(id))) return refuse('not-host.sit-out');
    const field = room.status === 'racing' ? RACING : nextField(room, sitOut);
    if ('ok' in field) return field;
    const refusal = cannotStart(room, field);
    if (refusal) return refusal;
    const trackId = await tracks.keep(room.settings.track);
    const track = trackId && (await tracks.track(trackId));
    if (!track) return NO_TRACK;
    const uncounted = !sender.isHost && seriesIsUnattended(state);
    const change = lineUp({ ...room, uncounted }, field, trackId);
    const race = new RoomRace(change.race, change.room.field, track, new PromptScheduler(timing));
    const started = proposeStep(state, race, { type: 'start' }, change);
    return uncounted ? withEffects(started, { type: 'notice', notice: { code: 'uncounted' } }) : started;
  },

  'to-lobby': ({ room }) => (room.status === 'racing' ? RACING : changeRoom({ ...room, status: 'lobby' })),

  pause: ({ room }, _, { on }) => (room.status === 'racing' ? changeRoom({ ...room, paused: on }) : NO_RACE),

  abandon: (state) => proposeStep(state, latestRace(state), { type: 'abandon' }),

  call: (state) => proposeStep(state, latestRace(state), { type: 'call' }),

  autopilot({ room }, _, { seat }) {
    if (room.status !== 'racing') return NO_RACE;
    if (!seatById(room, seat)?.owner) return NO_SEAT;
    return changeRoom({ ...room, autopilot: { ...room.autopilot, [seat]: 'host' } });
  },

  salt({ room }, sender, { seedHash, salt }) {
    if (!isSeated(room, sender.id)) return NOT_YOURS;
    if (seedHash !== hashText(room.nextSecret)) return refuse('stale.salt');
    if (room.salts[sender.id] === salt) return NOTHING;
    return changeRoom({ ...room, salts: { ...room.salts, [sender.id]: salt } });
  },

  retire(state, sender, { car }) {
    const race = latestRace(state);
    const own = race && seatOfCar(state.room, race, car)?.owner === sender.id;
    return own ? proposeStep(state, race, { type: 'retire', car }) : NOT_YOUR_CAR;
  },

  'take-back'(state, sender, { seat }) {
    const { room } = state;
    if (seatById(room, seat)?.owner !== sender.id) return NOT_YOURS;
    if (!room.autopilot[seat]) return NOTHING;
    const entered = carOfSeat(state, seat);
    return {
      change: { room: { ...room, autopilot: without(room.autopilot, seat) } },
      effects: entered && [signal(entered.race, { type: 'taken-back', car: entered.car })],
    };
  },

  skip(state, sender) {
    const { room } = state;
    const race = raceUnderWay(state);
    if (!race) return NO_RACE;
    if (!sender.isHost && !isSeated(room, sender.id)) return refuse('not-yours.skip');
    const isDriven = (car: number): boolean =>
      Boolean(seatOfCar(room, race, car)?.owner) && !race.scheduler.autopilot(race, state, car);
    return runningCars(race.race).some(isDriven)
      ? refuse('racing.driven')
      : { effects: [signal(race, { type: 'hurry' })] };
  },

  plan(state, sender, { car, moves }) {
    const underWay = raceUnderWay(state);
    if (!underWay) return NO_RACE;
    if (seatOfCar(state.room, underWay, car)?.owner !== sender.id) return NOT_YOUR_CAR;
    const { number, race } = underWay;
    return { change: { plans: [{ race: number, car, moves: remaining(gameOf(race), race, car, moves) }] } };
  },

  orders: ({ room }, sender, { seat, orders }) =>
    seatById(room, seat)?.owner === sender.id
      ? changeRoom({ ...room, orders: { ...room.orders, [seat]: orders } })
      : NOT_YOURS,
};
