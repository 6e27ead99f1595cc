import { turnOnSpot } from '../placement/places';
import { turned } from '../placement/shapes';
import type { BonusId, DeltaRace, PendingOffer, PlainChoice, TurnChoice } from '../state';
import type { Stat } from '../tables/cars';
import { HIGH_GEAR } from './damage';
import { type Needs, needsOf, passingFaces, rollDie } from './dice';
import { type Instruction, type MoveInterpreter, rollInstruction } from './instructions';
import { run } from './move';

export type OfferChoice = TurnChoice | PlainChoice;

const PASS: PlainChoice = { id: 'pass', does: 'pass' };
const STOP: PlainChoice = { id: 'stop', does: 'stop' };

export const BONUSES: Readonly<Record<BonusId, OfferChoice>> = {
  boost: { id: 'boost', does: 'boost' },
  rev: { id: 'rev', does: 'rev' },
  'drift-l': { id: 'drift-l', does: 'drift', by: -1 },
  'drift-r': { id: 'drift-r', does: 'drift', by: 1 },
  'skid-l': { id: 'skid-l', does: 'skid', by: -2 },
  'skid-r': { id: 'skid-r', does: 'skid', by: 2 },
};

const PIVOTS = [-1, 1, -2, 2, -3, 3, 4];

/** The offer to be answered now. One made to a car that has since left the race lapses. */
export const openOffer = ({ offers, cars }: DeltaRace): PendingOffer | undefined =>
  offers.find(({ car }) => cars[car]!.status === 'running');

export function offerChoices(race: DeltaRace, offer: PendingOffer): OfferChoice[] {
  if (offer.kind === 'bonus') return [...offer.bonuses.map((id) => BONUSES[id]), PASS];
  if (offer.kind === 'stop') return [PASS, STOP];
  const { heading } = race.cars[offer.car]!;
  return [PASS, ...PIVOTS.map((by): TurnChoice => ({ id: `face-${turned(heading, by)}`, does: 'pivot', by }))];
}

export const SKID_COST = 2;

/** The gears that a chosen turn on the spot costs. */
export function gearCost(race: DeltaRace, car: number, { does }: TurnChoice): number {
  const { car: spec, driver } = race.entrants[car]!;
  if (does === 'drift') return spec.special === 'drift' || driver.skills.includes('drift') ? 0 : 1;
  return does === 'skid' ? SKID_COST : 0;
}

export const gearAfterTurning = (race: DeltaRace, car: number, choice: TurnChoice): number =>
  Math.max(0, race.cars[car]!.gear - gearCost(race, car, choice));

/** The roll for a boost out of a turn, of which only the car die counts. A fast car uses Speed if that is better. */
export function revWith(topGear: number, needs: (stat: Stat) => Needs): Needs {
  const accel = needs('accel');
  if (topGear < HIGH_GEAR) return accel;
  const speed = needs('speed');
  return passingFaces(speed.rule, speed.car) > passingFaces(accel.rule, accel.car) ? speed : accel;
}

export const revNeeds = (race: DeltaRace, car: number): Needs =>
  revWith(race.entrants[car]!.car.topGear, (stat) => needsOf(race, car, stat, 'boost'));

function rev(race: DeltaRace, car: number): Instruction {
  const needs = revNeeds(race, car);
  return rollInstruction({
    car,
    roll: (dice) => rollDie(needs.rule, needs.car, dice),
    resultKey: ({ passed }) => Number(passed),
    follow: (die) => [{ type: 'revved', car, stat: needs.stat, die }, ...(die.passed ? [run(car, 'boost', 0)] : [])],
  });
}

export function offerInstruction(race: DeltaRace, car: number, choice: OfferChoice): Instruction {
  if ('by' in choice) {
    const { does: how, by } = choice;
    return { type: 'turned', car, how, by, to: turnOnSpot(race, car, by), gear: gearAfterTurning(race, car, choice) };
  }
  if (choice.does === 'pass') return { type: 'declined', car };
  if (choice.does === 'stop') return { type: 'stopped', car };
  return choice.does === 'boost' ? run(car, 'boost', 0) : rev(race, car);
}

export const answerOffer = (interpreter: MoveInterpreter, car: number, choice: OfferChoice): void =>
  interpreter.play(offerInstruction(interpreter.race, car, choice));
