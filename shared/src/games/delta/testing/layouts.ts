import { tell } from '../../../commentary/race-log';
import type { Dice } from '../../../dice/dice';
import { strip } from '../../../track/testing/tracks';
import { apply, openRace, prompts } from '../../play';
import { handed, setupFor } from '../../testing/test-race';
import type { Race, RaceEvent } from '../../types';
import { placeOf } from '../placement/places';
import { deltaRules } from '../rules/rules';
import type { DeltaChoice, DeltaPrompt, DeltaRace, Place } from '../state';
import {
  CARS,
  type CarModel,
  type CarSpec,
  type Damage,
  type DriverGrade,
  type Machine,
  NO_DAMAGE,
} from '../tables/cars';
import type { SkillId } from '../tables/skills';

/** The road runs east, with its edges at y = 0 and y = 600 and the finish at x = 2000. */
export const WIDE = strip(40, 12);

/** Dice for an M3 with a professional: the driver die, then the car die. */
export const SUCCESS = [6, 6];
export const PARTIAL = [6, 1];
export const FAIL = [1, 1];

interface Kit {
  readonly model?: CarModel;
  readonly grade?: DriverGrade;
  readonly skills?: readonly SkillId[];
  readonly tuned?: Partial<CarSpec>;
  readonly handicap?: number;
}

export interface Placing extends Kit, Partial<Pick<Place, 'at' | 'heading' | 'gates'>> {
  readonly gear?: number;
  readonly damage?: Partial<Damage>;
}

type Layout = Partial<DeltaRace>;

/** Single dice, or the pair for a test. */
type Faces = readonly (number | readonly number[])[];

export const machine = ({
  model = 'm3',
  grade = 'professional',
  skills = [],
  tuned = {},
  ...rest
}: Kit = {}): Machine => ({
  car: { ...CARS[model], ...tuned },
  driver: { grade, skills },
  handicap: rest.handicap,
});

/** Cars placed by hand in sub-phase 1, to move in the order given. Each is an M3 at (500, 300), facing east in gear 2. */
export function laidOut(
  cars: readonly Placing[],
  { options = [], track = WIDE, laps = 1, ...state }: Layout = {},
): DeltaRace {
  const race = openRace(
    setupFor('delta', cars.length, { options, laps, entrant: (i) => machine(cars[i]) }),
    track,
  ) as DeltaRace;
  const placed = cars.map(({ at = [500, 300], heading = 0, gear = 2, gates = 0, damage = {} }, i) => ({
    ...race.cars[i]!,
    ...placeOf(race, { at, heading, gates }),
    gear,
    damage: { ...NO_DAMAGE, ...damage },
  }));
  const order = [...cars.keys()];
  return { ...race, cars: placed, slots: order, turn: 1, phase: 1, geared: true, order, ...state };
}

export const atGearStep = (cars: readonly Placing[], state: Layout = {}) =>
  laidOut(cars, { phase: 0, geared: false, order: [], ...state });

const promptOf = (race: DeltaRace) => prompts(race)[0] as DeltaPrompt;

export const choicesIn = (race: DeltaRace): readonly DeltaChoice[] => promptOf(race).choices;

export const idsOf = (race: DeltaRace) => choicesIn(race).map(({ id }) => id);

export const choiceOf = (race: DeltaRace, id: string) => choicesIn(race).find((choice) => choice.id === id);

function outcome(before: DeltaRace, faces: Faces, happen: (dice: Dice) => readonly RaceEvent[]) {
  const dice = handed(...faces.flat());
  const events = happen(dice);
  if (dice.faces.length > 0) throw new Error(`These dice were never rolled: ${dice.faces}`);
  const log = [];
  let race: Race = before;
  for (const event of events) {
    log.push(tell(race, event));
    race = apply(race, event);
  }
  return { race, events, log, cars: race.cars, car: race.cars[0], types: events.map(({ type }) => type) };
}

/** Answers the open prompt with exactly these dice, and goes no further. */
export function act(race: DeltaRace, id: string, ...faces: Faces) {
  const choice = choiceOf(race, id);
  if (!choice) throw new Error(`${id} is not among ${idsOf(race)}`);
  return outcome(race, faces, (dice) => deltaRules.resolve(race, [{ prompt: promptOf(race), choice }], dice));
}

/** What happens next with nobody asked, with exactly these dice. */
export const onward = (race: DeltaRace, ...faces: Faces) => outcome(race, faces, (dice) => deltaRules.next(race, dice));
