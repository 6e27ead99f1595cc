import { runningCars } from '../../../engine/race';
import { distance, length, type Point } from '../../../geometry/point';
import { gatesToFinish } from '../../../track/query/drive';
import { gatesOf } from '../../../track/query/road';
import { isRunning, type MoveSoFar } from '../rules/instructions';
import { lostRam } from '../rules/ram';
import type { DeltaRace, Preview } from '../state';
import type { Damage } from '../tables/cars';
import { CAR_LENGTH, CAR_WIDTH } from '../tables/templates';
import type { Relevance } from './branches';
import { moveResultKey, resultOf } from './move-result';

/** The centres of two cars that touch are at most this far apart. */
const SPAN = length(CAR_LENGTH, CAR_WIDTH);

/** How far from a move's path a pile of cars can reach: a span for the mover, and one for each car drawn into it. */
function pileReach(race: DeltaRace, car: number, { path, hits }: Preview): number {
  return runningCars(race)
    .filter((other) => other !== car && !hits.includes(other))
    .map((other) => Math.min(...path.map((point) => distance(point, race.cars[other]!.at))))
    .sort((a, b) => a - b)
    .reduce((reach, away) => (away <= reach + SPAN ? reach + SPAN : reach), SPAN * (1 + hits.length));
}

function gateIsNear({ track }: DeltaRace, gate: number, [x, y]: Point, reach: number): boolean {
  const segments = gatesOf(track)[gate % track.gates.length]!;
  for (let i = segments.near(x, y, x, y, reach); i-- > 0;) {
    if (distance([x, y], segments.closest(segments.found[i]!, x, y)) <= reach) return true;
  }
  return false;
}

/**
 * Where the other cars come to rest changes the mover's result only at the finish. A car pushed over the line is gone
 * before its own ram, and a mover that spins may cross it in making room for itself.
 */
function pileMayFinish(race: DeltaRace, car: number, previewed: Preview): boolean {
  const reach = pileReach(race, car, previewed);
  return [car, ...previewed.hits.slice(1)].some((other) => {
    for (let gate = race.cars[other]!.gates; gate < gatesToFinish(race); gate++) {
      if (!previewed.path.some((point) => gateIsNear(race, gate, point, reach))) return false;
    }
    return true;
  });
}

const damageKey = ({ wheel, engine, crew }: Damage): string => `${wheel}${engine}${crew}`;

/** A car's body is the same end to end, and its damage no longer matters to this move once it has lost control. */
const rivalsKey = ({ cars, shaken }: DeltaRace, car: number): string =>
  cars
    .map(({ status, at, heading, gates, damage }, other) =>
      other === car || status !== 'running'
        ? ''
        : `${at[0]} ${at[1]} ${heading % 4} ${gates} ${shaken.includes(other) ? '' : damageKey(damage)}`,
    )
    .join();

/** What can affect a car's own result in the move that was previewed. */
export function relevanceFor(before: DeltaRace, car: number, previewed: Preview): Relevance {
  const ownKeyOf = (soFar: MoveSoFar): string =>
    `${moveResultKey(resultOf(before, car, soFar))} ${damageKey(soFar.race.cars[car]!.damage)} ${lostRam(soFar.events, car)}`;
  const isSettled = ({ race }: MoveSoFar): boolean => !isRunning(race, car);
  return pileMayFinish(before, car, previewed)
    ? {
        isSettled,
        ownKeyOf,
        dependsOn: () => true,
        keyOf: (soFar) => `${ownKeyOf(soFar)} ${rivalsKey(soFar.race, car)}`,
      }
    : { isSettled, ownKeyOf, dependsOn: (dice) => dice.car === car, keyOf: ownKeyOf };
}
