import type { TrackPose } from '../../games/delta/placement/travel';
import type { DeltaRace } from '../../games/delta/state';
import { along, type CostMap, finalLapCostMap, lapCostMap, UNREACHABLE } from './cost-map';
import { keyOf } from './lattice';

/** A real pose on the lattice. `ahead` is how far the car is in front of its node. */
export interface LatticePosition {
  readonly pose: number;
  readonly ahead: number;
}

/** Offsets to the nodes round the nearest one, which comes first. */
const AROUND = [0, -1, 1, -2, 2].flatMap((dy) => [0, -1, 1, -2, 2].map((dx) => [dx, dy] as const));

/** Finds a car on the cost map for the lap that it is on. */
export class Locator {
  readonly costMap: CostMap;
  /** Added to a cost on the map, this gives the cost to the end of the race. */
  readonly laterLapsCost: number;
  private readonly lapStart: number;

  constructor({ track, laps, cars }: DeltaRace, car: number) {
    const lap = Math.floor(cars[car]!.gates / track.gates.length);
    const last = finalLapCostMap(track);
    const toCome = laps - 1 - lap;
    this.costMap = toCome > 0 ? lapCostMap(track) : last;
    this.laterLapsCost = toCome * last.best[0]! - this.costMap.best[last.finishNode]!;
    this.lapStart = lap * track.gates.length;
  }

  /** Undefined for a car that has strayed off the lattice. */
  locate({ at, heading, gates }: TrackPose): LatticePosition | undefined {
    const { pitch, stretches, end, finishNode, best } = this.costMap;
    const stretch = stretches[gates - this.lapStart];
    if (!stretch || stretch.first >= finishNode) return { pose: end * 8 + heading, ahead: 0 };
    const column = Math.round(at[0] / pitch);
    const row = Math.round(at[1] / pitch);
    let found: LatticePosition | undefined;
    let nearest = Infinity;
    for (const step of AROUND) {
      const offX = at[0] - (column + step[0]) * pitch;
      const offY = at[1] - (row + step[1]) * pitch;
      const away = offX * offX + offY * offY;
      const node = away < nearest ? stretch.nodes.get(keyOf(column + step[0], row + step[1])) : undefined;
      if (node === undefined || best[node]! >= UNREACHABLE) continue;
      found = { pose: node * 8 + heading, ahead: along(heading, offX, offY) };
      if (step === AROUND[0]) break;
      nearest = away;
    }
    return found;
  }
}
