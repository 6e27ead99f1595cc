import { type TrackPose, type Travel, travel } from '../../games/delta/placement/travel';
import { templateChoices } from '../../games/delta/rules/choices';
import { legsOf } from '../../games/delta/rules/move';
import type { DeltaRace, TemplateChoice } from '../../games/delta/state';
import { type CarProfile, type GearChange, profileOf } from './car-profile';
import { MOVE_LENGTH, UNREACHABLE } from './cost-map';
import { Expectimax, type Horizon, type Move, sharedExpectimax } from './expectimax';
import { type LatticePosition, Locator } from './locator';
import { RISK_NEUTRAL, type RiskModel } from './risk';

/** A template driven from a real pose, with its cost on an empty road. */
export interface Candidate {
  readonly choice: TemplateChoice;
  readonly path: Travel;
  readonly cost: number;
}

/** The lattice and the road may differ by this much for no reason but rounding. */
const ROUNDING = 40;

const keyOf = ({ at, heading }: TrackPose): number => (at[0] * 2 ** 17 + at[1]) * 8 + heading;

/** Puts a cost on what one car could do alone. The next move is measured exactly, and those after it on the lattice. */
export class Evaluator {
  readonly profile: CarProfile;
  private readonly riskModel: RiskModel;
  private readonly race: DeltaRace;
  private readonly car: number;
  private readonly locator: Locator;
  private readonly search: Expectimax;
  private readonly shallowSearch: Expectimax;
  private readonly latticeErrors = new Map<number, number>();
  private readonly cache = new Map<number, readonly Candidate[]>();

  constructor(race: DeltaRace, car: number, horizon: Horizon, riskModel: RiskModel) {
    this.race = race;
    this.car = car;
    this.riskModel = riskModel;
    this.locator = new Locator(race, car);
    this.profile = profileOf(race, car);
    const { costMap } = this.locator;
    this.shallowSearch = sharedExpectimax(this.profile, costMap, 'move');
    this.search =
      riskModel === RISK_NEUTRAL
        ? sharedExpectimax(this.profile, costMap, horizon)
        : new Expectimax(this.profile, costMap, horizon, riskModel);
  }

  /** Whether the car is anywhere on the lattice. */
  isOnLattice(pose: TrackPose): boolean {
    return this.locator.locate(pose) !== undefined;
  }

  /** A cost counted to the end of the race, not of the lap. */
  toFinish(cost: number): number {
    return Math.max(0, cost + this.locator.laterLapsCost);
  }

  gearChangeCost(pose: TrackPose, { chances, gives }: GearChange): number {
    const inGear = (gear: number): number =>
      gear === 0 ? this.costAt(pose, 0, 1) : this.candidates(pose, gear, 1)[0]!.cost;
    return this.riskModel.weigh(chances, inGear(gives.success), inGear(gives.partial), inGear(gives.fail));
  }

  /** The cheapest first. */
  candidates(from: TrackPose, gear: number, phase: number): readonly Candidate[] {
    const key = (keyOf(from) * 8 + gear) * 8 + phase;
    let candidates = this.cache.get(key);
    if (!candidates) {
      const rough = this.candidatesFrom(from, gear, phase, this.search);
      const cutoff = least(rough) + 2 * MOVE_LENGTH;
      const checked = (candidate: Candidate): Candidate =>
        candidate.cost > cutoff || candidate.path.stop
          ? candidate
          : { ...candidate, cost: candidate.cost + this.latticeError(candidate.path, gear) };
      candidates = rough.map(checked).sort((a, b) => a.cost - b.cost);
      this.cache.set(key, candidates);
    }
    return candidates;
  }

  /** The cost of being at a pose, in a gear, with the next move in this sub-phase. */
  costAt(pose: TrackPose, gear: number, phase: number): number {
    const position = this.locator.locate(pose);
    if (!position) return UNREACHABLE;
    return this.search.value(position.pose, gear, phase) - position.ahead + this.latticeError(pose, gear);
  }

  /** The cost of losing control there. */
  spinCost(pose: TrackPose, gear: number, phase: number): number {
    const position = this.locator.locate(pose);
    return position ? this.search.spinCost(position.pose, gear, phase) - position.ahead : UNREACHABLE;
  }

  private candidatesFrom(from: TrackPose, gear: number, phase: number, search: Expectimax): Candidate[] {
    const start = this.locator.locate(from);
    const candidates: Candidate[] = [];
    for (const choice of templateChoices(this.race, this.car, gear)) {
      const { template, side, test } = choice;
      if (test === 'optional' && !search.searches) continue;
      const path = test === 'optional' ? candidates.at(-1)!.path : travel(this.race, from, legsOf(template), side);
      candidates.push({
        choice,
        path,
        cost: this.pathCost(search, search.find(template, side), test !== 'none', start, path, gear, phase),
      });
    }
    return candidates;
  }

  private pathCost(
    search: Expectimax,
    move: Move,
    tested: boolean,
    start: LatticePosition | undefined,
    path: Travel,
    gear: number,
    phase: number,
  ): number {
    const end = this.locator.locate(path);
    if (!start || !end) return UNREACHABLE;
    return (
      search.moveCost(move, tested, start.pose, path.stop === 'edge' ? ~end.pose : end.pose, gear, phase) - end.ahead
    );
  }

  /** How much worse the next move really is than it looks on the lattice, which may clear a corner that the car would not. */
  private latticeError(pose: TrackPose, gear: number): number {
    const key = keyOf(pose) * 8 + gear;
    let latticeError = this.latticeErrors.get(key);
    if (latticeError === undefined) {
      const position = this.locator.locate(pose);
      if (!position || gear === 0 || this.search.isFinished(position.pose)) return 0;
      const { move, cost } = this.shallowSearch.bestByHeuristic(position.pose, gear);
      const expected = cost - position.ahead + ROUNDING;
      const path = travel(this.race, pose, legsOf(move.template), move.side);
      const tested = gear >= move.templateOdds.testFrom;
      const fits = this.pathCost(this.shallowSearch, move, tested, position, path, gear, 1) <= expected;
      latticeError = fits ? 0 : Math.max(0, least(this.candidatesFrom(pose, gear, 1, this.shallowSearch)) - expected);
      this.latticeErrors.set(key, latticeError);
    }
    return latticeError;
  }
}

const least = (candidates: readonly Candidate[]): number =>
  candidates.reduce((low, { cost }) => Math.min(low, cost), Infinity);
