import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import type { Move } from '@hairpin/shared/protocol/commands';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import type { RoomRecord } from '../../store/schema/records';
import type { AutomaticAnswer, DroppedPlan } from '../race/prompt-scheduler';
import type { RoomRace } from '../race/room-race';
import { holdOf, isStopped, seatOfCar } from '../race/situation';
import { without } from '../record/without';
import type { Connection } from '../state/connections';
import { NOTHING, notify, type Outcome, proposeStep, signal, withEffects } from '../state/outcome';
import { latestRace, type RoomState } from '../state/room-state';
import { isKnownToHost } from '../state/unattended-series';

/** A player's answer to a prompt. */
export function move(
  state: RoomState,
  { person, watchOnly }: Connection,
  [car, serial, choice]: Move,
): Outcome | Refusal {
  const { room } = state;
  const race = latestRace(state);
  if (!race) return refuse('no-race');
  const seat = seatOfCar(room, race, car);
  if (watchOnly || seat?.owner !== person) return refuse('not-yours.car');
  if (room.paused) return refuse('paused');
  // Moving takes the car back from a bot.
  let after = room.autopilot[seat.id] ? { ...room, autopilot: without(room.autopilot, seat.id) } : room;
  if (room.uncounted && isKnownToHost(state, person)) after = { ...after, uncounted: false };
  const played = proposeStep(
    state,
    race,
    { type: 'choose', car, serial, choice },
    after === room ? {} : { room: after },
  );
  // Even a move that comes too late shows that its player is there.
  return withEffects('ok' in played ? { reply: played } : played, signal(race, { type: 'attended', car }));
}

/** The server's answer to a prompt. While it waited in the queue, the player may have answered or the host paused. */
export function automaticMove(
  state: RoomState,
  race: RoomRace,
  answer: AutomaticAnswer,
  choice: string,
): Outcome | Refusal {
  const { car, serial, by, late } = answer;
  if (!race.scheduler.stillWants(answer)) return NOTHING;
  if (isStopped(holdOf(state, race))) return { effects: [signal(race, { type: 'answer-put-off', car })] };
  const intent = { type: 'choose', car, serial, choice, ...(by && { by }) } as const;
  if (!late) return proposeStep(state, race, intent);
  const botKeepsIt = race.scheduler.isOnLastTimeout(car);
  const room: RoomRecord = { ...state.room, autopilot: { ...state.room.autopilot, [late.id]: 'timeouts' } };
  return withEffects(
    proposeStep(state, race, intent, botKeepsIt ? { room } : {}),
    signal(race, { type: 'timed-out', car }),
    notify(late.owner, { code: botKeepsIt ? 'timed-out-again' : 'timed-out', values: { name: late.name } }),
  );
}

/** Cancels a plan that can no longer be played, unless its player has made another since. */
export function dropPlan({ races }: RoomState, race: RoomRace, { car, seat, plan, why }: DroppedPlan): Outcome {
  if (!races.includes(race) || race.plans.get(car) !== plan || race.race.ended) return NOTHING;
  return {
    change: { plans: [{ race: race.number, car, moves: [] }] },
    effects: [notify(seat.owner, { code: `plan-${why}`, values: { name: seat.name } })],
  };
}

/** A race begun under other rules goes on under these. */
export function upgradeRaces(state: RoomState): Outcome | Refusal {
  const outdated = state.races.find(({ race }) => !race.ended && race.rulesVersion !== RULES_VERSION);
  if (!outdated) return NOTHING;
  const upgraded = proposeStep(state, outdated, { type: 'upgrade', rulesVersion: RULES_VERSION });
  return 'ok' in upgraded ? upgraded : { ...upgraded, next: upgradeRaces };
}
