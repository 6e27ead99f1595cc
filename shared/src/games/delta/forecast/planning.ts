import type { Planning, StandingOrder } from '../../../engine/planning';
import { withCar } from '../../../engine/race';
import { toNextGate } from '../../../track/query/distance';
import { turned } from '../placement/shapes';
import { type TrackPose, travel } from '../placement/travel';
import { templateChoices } from '../rules/choices';
import { legsOf } from '../rules/move';
import { gearCost, type OfferChoice } from '../rules/offers';
import type { DeltaChoice, DeltaEvent, DeltaPrompt, DeltaRace, TurnChoice } from '../state';
import { SHORT_RUN, type Side, type TemplateId } from '../tables/templates';
import { preview } from './preview';

const ORDERS: readonly StandingOrder[] = [
  { id: 'boost-when-clear', byDefault: true },
  { id: 'skip-bad-bonus', byDefault: true },
  { id: 'never-drift', byDefault: false },
  { id: 'stop-when-backwards', byDefault: true },
  { id: 'face-the-road', byDefault: true },
];

/** The millimetres of road that a template would gain; less than any gain if it meets the edge. */
function gain(race: DeltaRace, from: TrackPose, template: TemplateId, side: Side): number {
  const { at, gates, stop } = travel(race, from, legsOf(template), side);
  if (stop) return stop === 'edge' ? -Infinity : Infinity;
  return toNextGate(race, gates, from.at) - toNextGate(race, gates, at);
}

/** The most that the next move could gain with a Straight or a Gentle, which seldom need a roll. */
const bestGain = (race: DeltaRace, from: TrackPose): number =>
  Math.max(gain(race, from, 'straight', 0), gain(race, from, 'gentle', -1), gain(race, from, 'gentle', 1));

const facing = ({ at, heading, gates }: TrackPose, by: number): TrackPose => ({
  at,
  heading: turned(heading, by),
  gates,
});

function isClear(race: DeltaRace, car: number, choice: DeltaChoice): boolean {
  const { hits, stop } = preview(race, car, choice);
  return hits.length === 0 && stop !== 'edge';
}

/** A gear is a move lost, so a drift must win back a good part of one: this many millimetres. */
const WORTH_A_GEAR = 60;

function driftHelps(race: DeltaRace, car: number, drift: TurnChoice): boolean {
  const me = race.cars[car]!;
  return bestGain(race, facing(me, drift.by)) > bestGain(race, me) + WORTH_A_GEAR * gearCost(race, car, drift);
}

/** A bonus is answered only when one answer is plainly right. */
function bonusByOrder(
  race: DeltaRace,
  car: number,
  choices: readonly OfferChoice[],
  orders: readonly string[],
): string | undefined {
  const skipping = orders.includes('skip-bad-bonus');
  const tempting = (choice: OfferChoice): boolean =>
    'by' in choice && !orders.includes('never-drift') && (!skipping || driftHelps(race, car, choice));
  if (choices.some(tempting)) return undefined;
  const boost = choices.find(({ does }) => does === 'boost' || does === 'rev');
  if (!boost) return 'pass';
  const path = travel(race, race.cars[car]!, SHORT_RUN, 0);
  if (path.stop === 'edge') return skipping ? 'pass' : undefined;
  const clear = isClear(race, car, boost) && (path.stop === 'finish' || bestGain(race, path) > 0);
  return clear && orders.includes('boost-when-clear') ? boost.id : undefined;
}

/** The turn on the spot, in eighths, that faces a car best along the road. */
const bestTurn = (race: DeltaRace, car: number): number =>
  [0, -1, 1, -2, 2, -3, 3, 4]
    .map((by) => ({ by, gain: gain(race, facing(race.cars[car]!, by), 'straight', 0) }))
    .reduce((best, next) => (next.gain > best.gain ? next : best)).by;

/** The moves that a car has left in this turn, if it keeps its gear. Unknown until the gears are shown. */
function movesLeft(race: DeltaRace, car: number): number {
  const { status, gear } = race.cars[car]!;
  if (status !== 'running' || !race.geared) return 0;
  return Math.max(0, gear - race.phase + Number(race.order.includes(car)));
}

export const deltaPlanning: Planning<DeltaRace, DeltaEvent, DeltaPrompt> = {
  orders: ORDERS,

  byOrder(race, prompt, orders) {
    const { car } = prompt;
    if (prompt.kind === 'bonus') return bonusByOrder(race, car, prompt.choices, orders);
    if (prompt.kind === 'stop' && orders.includes('stop-when-backwards')) {
      return Math.abs(bestTurn(race, car)) >= 3 ? 'stop' : undefined;
    }
    if (prompt.kind !== 'pivot' || !orders.includes('face-the-road')) return undefined;
    const by = bestTurn(race, car);
    const facingOn = withCar(race, car, facing(race.cars[car]!, by));
    if (!isClear(facingOn, car, templateChoices(race, car).find(({ id }) => id === 'straight')!)) return undefined;
    return prompt.choices.find((choice) => 'by' in choice && choice.by === by)?.id ?? 'pass';
  },

  plans: (prompt) => prompt.kind === 'template',

  isMove: (event, car) => event.type === 'drove' && event.car === car && event.template !== 'boost',

  stance(race, car) {
    const { at, heading, gear } = race.cars[car]!;
    return `${race.turn} ${at} ${heading} ${gear}`;
  },

  isClear(race, { car, choices }, id) {
    const choice = choices.find((offered) => offered.id === id);
    return choice !== undefined && isClear(race, car, choice);
  },

  ahead(now, car, choices) {
    if (choices.length >= movesLeft(now, car)) return undefined;
    const templates = templateChoices(now, car);
    // Each move is imagined as a partial: the template, and no more.
    let race = now;
    for (const id of choices) {
      const choice = templates.find((offered) => offered.id === id);
      const path = choice && travel(race, race.cars[car]!, legsOf(choice.template), choice.side);
      if (!path || path.stop) return undefined;
      race = withCar(race, car, { at: path.at, heading: path.heading, gates: path.gates });
    }
    return { race, prompt: { kind: 'template', car, choices: templates } };
  },
};
