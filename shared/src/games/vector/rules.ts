import { drawLots } from '../../dice/dice';
import { type CommonEvent, NEW_RACER, newRace, runningCars, stallEvents } from '../../engine/race';
import type { Answer, Rules } from '../../engine/rules';
import { inMillimetres } from '../../geometry/point';
import { toNextGate } from '../../track/query/distance';
import { AT_REST, applyVector } from './apply';
import { canMove } from './landings';
import { hasGhosts, ninePoints, restartPoint, startPoints } from './points';
import type { VectorEvent, VectorPrompt, VectorRace, VectorSetup } from './state';

const STALL_LIMIT = 20;
const MISSED_ROUNDS = 2;

/** The cars whose move it is. */
function movers(race: VectorRace): number[] {
  const waiting = race.queue.filter((car) => race.cars[car]!.status === 'running');
  return hasGhosts(race) ? waiting : waiting.slice(0, 1);
}

/** What happens to a car when its move comes up, before it is asked anything. */
function beforeMove(race: VectorRace, car: number): VectorEvent | undefined {
  const { onTrack, gates } = race.cars[car]!;
  if (!onTrack) {
    const at = restartPoint(race, car);
    return { type: 'restarted', car, at, toGo: toNextGate(race, gates, inMillimetres(at)) };
  }
  // Rivals never close a car's last points, so only the road matters here.
  if (canMove(race, race.cars[car]!)) return undefined;
  const secondChance = race.options.includes('second-chance');
  return secondChance ? { type: 'crashed', car, backIn: race.round + MISSED_ROUNDS + 1 } : { type: 'crashed', car };
}

function endRound(race: VectorRace): (VectorEvent | CommonEvent)[] {
  const arrivals = race.arrivals.filter(({ car }) => !race.placed.includes(car));
  // The sort is stable, so a dead heat goes by move order.
  if (arrivals.length > 0)
    return arrivals.sort((a, b) => a.finishAt - b.finishAt).map(({ car }) => ({ type: 'placed', car }));
  const stalls = stallEvents(race, STALL_LIMIT);
  if (stalls.length > 0 || runningCars(race).length === 0) return stalls;
  const first = race.order.indexOf(race.first) + 1;
  const queue = [...race.order.slice(first), ...race.order.slice(0, first)].filter(
    (car) => race.cars[car]!.status === 'running' && race.cars[car]!.backIn <= race.round + 1,
  );
  return [{ type: 'round', queue }];
}

function outcome(race: VectorRace, { prompt: { car }, choice }: Answer<VectorPrompt>): VectorEvent {
  const { at } = choice;
  if (!('speed' in choice)) return { type: 'started', car, at, toGo: toNextGate(race, 0, inMillimetres(at)) };
  const { gates, finishAt } = choice;
  const moved = { type: 'moved', car, to: at, gates, toGo: toNextGate(race, gates, inMillimetres(at)) } as const;
  return finishAt <= 1 ? { ...moved, finishAt: Math.abs(finishAt) } : moved;
}

export const movePrompt = (race: VectorRace, car: number): VectorPrompt => ({
  kind: 'move',
  car,
  choices: ninePoints(race, car).filter(({ status }) => status === 'open'),
});

export const vectorRules: Rules<VectorRace, VectorEvent, VectorPrompt> = {
  open(setup: VectorSetup, track) {
    const cars = setup.entrants.map(() => ({ ...NEW_RACER, at: AT_REST, speed: AT_REST, onTrack: false, backIn: 0 }));
    return { ...newRace(setup, track, cars), order: [], round: 0, first: -1, queue: [], arrivals: [] };
  },

  next(race, dice) {
    if (race.order.length === 0) return [{ type: 'drawn', order: drawLots([...race.cars.keys()], dice) }];
    const cars = movers(race);
    if (cars.length === 0) return endRound(race);
    return race.round === 0 ? [] : cars.map((car) => beforeMove(race, car)).filter((event) => event !== undefined);
  },

  ask: (race) =>
    movers(race).map((car) =>
      race.round === 0 ? { kind: 'start', car, choices: startPoints(race, car) } : movePrompt(race, car),
    ),

  resolve: (race, answers) => answers.map((answer) => outcome(race, answer)),

  apply: applyVector,
};
