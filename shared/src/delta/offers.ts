import type { Stat } from './cars';
import { HIGH_GEAR } from './damage';
import { type Needs, needsOf, passingFaces, rollDie } from './dice';
import { run } from './move';
import { turnOnSpot } from './places';
import type { Scene } from './scene';
import { turned } from './shapes';
import type { BonusId, DeltaRace, Offer, PlainChoice, TurnChoice } from './state';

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

/** The question that is open now. One made to a car that has since left the race lapses. */
export const openOffer = ({ offers, cars }: DeltaRace): Offer | undefined =>
  offers.find(({ car }) => cars[car]!.status === 'running');

export function offerChoices(race: DeltaRace, offer: Offer): OfferChoice[] {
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

function rev(scene: Scene, car: number): boolean {
  const needs = revNeeds(scene.race, car);
  const die = rollDie(needs.rule, needs.car, scene.dice);
  scene.add({ type: 'revved', car, stat: needs.stat, die });
  return die.passed;
}

export function answerOffer(scene: Scene, car: number, choice: OfferChoice): void {
  const { race } = scene;
  if ('by' in choice) {
    const { does: how, by } = choice;
    scene.add({
      type: 'turned',
      car,
      how,
      by,
      to: turnOnSpot(race, car, by),
      gear: gearAfterTurning(race, car, choice),
    });
  } else if (choice.does === 'pass') scene.add({ type: 'declined', car });
  else if (choice.does === 'stop') scene.add({ type: 'stopped', car });
  else if (choice.does === 'boost' || rev(scene, car)) run(scene, car, 'boost', 0);
}
