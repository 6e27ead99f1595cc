import type { Notice } from '@hairpin/shared/protocol/notice';
import type { Seat } from '@hairpin/shared/protocol/room';
import type { Refusal } from '@hairpin/shared/refusal';
import type { RoomRecord } from '../../store/schema/records';
import { anySeat, passSeat, withoutSeat } from '../record/seats';
import { hasProgress } from '../record/vacated';
import { without } from '../record/without';
import { type Outcome, proposeStep } from './outcome';
import { carOfSeat, type RoomState } from './room-state';

// A seat cannot be given up with its car still running. Retiring the car may end the race, and so change the room:
// each of these therefore takes the rest of its task as a function, and hands it the room as it then is.

type Rest<T> = (after: T, state: RoomState) => Outcome | Refusal;

function retireFirst(state: RoomState, seats: readonly Seat[], rest: Rest<RoomRecord>): Outcome | Refusal {
  const running = seats
    .map(({ id }) => carOfSeat(state, id))
    .find((found) => found && !found.race.race.ended && found.race.race.cars[found.car]!.status === 'running');
  if (!running) return rest(state.room, state);
  const retired = proposeStep(state, running.race, { type: 'retire', car: running.car });
  return 'ok' in retired ? retired : { ...retired, next: (now) => retireFirst(now, seats, rest) };
}

/** Retires a person's cars, and goes on with the room without their seats. */
export function unseat(state: RoomState, person: string, rest: Rest<RoomRecord>): Outcome | Refusal {
  const seats = state.room.seats.filter(({ owner }) => owner === person);
  return retireFirst(state, seats, (retired, now) => {
    const room = seats.reduce((left, { id }) => withoutSeat(left, id), retired);
    return rest({ ...room, claims: without(room.claims, person), salts: without(room.salts, person) }, now);
  });
}

/** The seat that a browser got just by opening the invite, if that is all that it has. */
function spareOf(state: RoomState, person: string): Seat | undefined {
  const [only, another] = state.room.seats.filter(({ owner }) => owner === person);
  if (!only || another || only.ready || hasProgress(state.room, only)) return undefined;
  const entered = carOfSeat(state, only.id);
  return entered?.race.wasDriven(entered.car) ? undefined : only;
}

export interface TakenOver {
  readonly room: RoomRecord;
  /** Anything that the browser should be told. */
  readonly notice?: Notice;
}

/** Passes a seat to a browser in place of its spare. */
export function takeOver(state: RoomState, id: string, person: string, rest: Rest<TakenOver>): Outcome | Refusal {
  const spare = spareOf(state, person);
  if (!spare || spare.id === id) return rest({ room: passSeat(state.room, id, person) }, state);
  return retireFirst(state, [spare], (retired, now) => {
    const { name } = anySeat(retired, id)!;
    // Under another name, it may be someone else's, who shares this screen.
    const kept = spare.name !== name;
    const room = passSeat(withoutSeat(retired, spare.id, { kept }), id, person);
    return rest(
      { room, ...(kept && { notice: { code: 'seat-exchanged', values: { name, spare: spare.name } } }) },
      now,
    );
  });
}

/** A browser whose only seat is the one that it has taken over goes by that seat's name. */
export function nameAfterTakeOver({ seats }: RoomRecord, person: string): string | undefined {
  const [only, another] = seats.filter(({ owner }) => owner === person);
  return another ? undefined : only?.name;
}
