import { driftOf } from '../../games/delta/rules/move';
import { TEMPLATES } from '../../games/delta/tables/templates';
import { memo } from '../../memo';
import { type CarProfile, finishCost, stockProfile, type TemplateOdds } from './car-profile';
import { type CostMap, MOVE_LENGTH, otherEnd, rotated, STOP_COST, UNREACHABLE, walk } from './cost-map';
import { RISK_NEUTRAL } from './risk';

/** For pose * GEARS + gear: the mean cost of the rest of the race, from the end of a turn, if it is driven perfectly. */
export type ValueTable = Float32Array;

/** From 0 to the stock car's top gear. */
export const GEARS = 6;

/** A gear has a state for each sub-phase in which it moves, and one for the end of its turn. */
const FIRST_STATE = [0, 1, 3, 6, 10, 15];
const STATES = 21;

const stateOf = (gear: number, phase: number): number => FIRST_STATE[gear]! + Math.min(gear, phase - 1);

/** Losing control costs about what stopping dead does, less this for the times when the car can roll on. */
const ROLLING_ON = 30;
/** A car that faces the wrong way has to come to a stop first. */
const WRONG_WAY = 2 * MOVE_LENGTH;

/** Dynamic programming back from the finish, through every pose, gear and sub-phase, over every roll. */
class ValueTableBuilder {
  readonly costs: Float32Array;
  private readonly costMap: CostMap;
  private readonly profile: CarProfile;
  private readonly moves: readonly {
    paths: CostMap['templates'][number]['paths'];
    templateOdds: TemplateOdds;
    drift: number;
  }[];

  constructor(costMap: CostMap, profile: CarProfile) {
    this.costMap = costMap;
    this.profile = profile;
    this.costs = new Float32Array((costMap.finishNode + 1) * 8 * STATES).fill(UNREACHABLE);
    for (let pose = costMap.finishNode * 8; pose < costMap.finishNode * 8 + 8; pose++) {
      for (let gear = 0; gear < GEARS; gear++) {
        for (let phase = 1; phase <= gear + 1; phase++) {
          this.costs[pose * STATES + stateOf(gear, phase)] = finishCost(profile, phase - 1);
        }
      }
    }
    this.moves = costMap.templates
      .filter(({ template }) => !TEMPLATES[template].expansion)
      .map(({ template, side, paths }) => ({
        paths,
        templateOdds: profile.templates[template],
        drift: driftOf(template, side),
      }));
  }

  /** Every node that a move from this one leads towards must have been settled. */
  settle(node: number): void {
    const { costs, costMap, profile } = this;
    let stopped = UNREACHABLE;
    for (let pose = node * 8; pose < node * 8 + 8; pose++) {
      if (costMap.cost[pose]! >= costMap.best[node]! + STOP_COST) continue;
      this.drive(pose);
      for (const { named, chances, gives } of profile.gearChanges[0]!) {
        if (named === 0) continue;
        // A failed roll leaves the car where it is, to try again.
        const moving = RISK_NEUTRAL.weigh(chances, this.at(pose, gives.success, 1), this.at(pose, gives.partial, 1), 0);
        stopped = Math.min(stopped, (profile.cruiseGear * MOVE_LENGTH + moving) / (1 - chances.fail));
      }
    }
    for (let pose = node * 8; pose < node * 8 + 8; pose++) {
      const row = pose * STATES;
      costs[row] = stopped;
      for (let state = 1; state < STATES; state++)
        costs[row + state] = Math.min(costs[row + state]!, stopped + WRONG_WAY);
      for (let from = 1; from < GEARS; from++)
        costs[row + stateOf(from, from + 1)] = Math.min(this.shift(pose, from), stopped + WRONG_WAY);
    }
  }

  at(pose: number, gear: number, phase: number): number {
    return this.costs[pose * STATES + stateOf(gear, phase)]!;
  }

  private shift(pose: number, from: number): number {
    let least = Infinity;
    for (const { chances, gives } of this.profile.gearChanges[from]!) {
      const mean = RISK_NEUTRAL.weigh(
        chances,
        this.at(pose, gives.success, 1),
        this.at(pose, gives.partial, 1),
        this.at(pose, gives.fail, 1),
      );
      least = Math.min(least, mean);
    }
    return this.profile.cruiseGear * MOVE_LENGTH + least;
  }

  private reach(pose: number, move: number): number {
    return walk(this.costMap, pose, this.moves[move]!.paths[pose & 7]!);
  }

  /** Fills in a pose's cost for each gear and sub-phase, by its best template. The Straight is first, and Brake last. */
  private drive(pose: number): void {
    const { costs, moves, profile } = this;
    const finishPose = this.costMap.finishNode * 8;
    const brake = moves.length - 1;
    const short = this.reach(pose, brake);
    for (let move = 0; move < moves.length; move++) {
      const to = this.reach(pose, move);
      const { templateOdds, drift, paths } = moves[move]!;
      const path = paths[pose & 7]!;
      const stopped = this.at(to < 0 ? ~to : to, 0, 1);
      if (stopped >= UNREACHABLE) continue;
      const beside = to < 0 ? to : otherEnd(this.costMap, to, path);
      const otherEndChance = beside === to || this.at(beside, 0, 1) >= UNREACHABLE ? 0 : path.otherEndChance;
      const boost = to < 0 || move === brake ? -1 : this.reach(to, brake);
      for (let gear = 1; gear < GEARS; gear++) {
        const { success, partial, fail } = templateOdds.chances[gear]!;
        const rolls = to >= 0 && (move === 0 || (to !== finishPose && gear >= templateOdds.testFrom));
        for (let phase = 1; phase <= gear; phase++) {
          const next = FIRST_STATE[gear]! + phase;
          const plain = to < 0 ? stopped : costs[to * STATES + next]!;
          let cost = plain;
          if (rolls) {
            const boosted = boost < 0 ? plain : Math.min(plain, costs[boost * STATES + next]!);
            if (move === 0)
              cost = Math.min(plain, success * boosted + partial * plain + fail * costs[short * STATES + next]!);
            else {
              const drifted = drift === 0 ? plain : this.at(rotated(to, drift), gear - profile.driftCost, phase + 1);
              cost =
                success * Math.min(drifted, plain + profile.rev * (boosted - plain)) +
                partial * plain +
                fail * (stopped - ROLLING_ON);
            }
          }
          if (otherEndChance > 0) cost += otherEndChance * (costs[beside * STATES + next]! - plain);
          const index = pose * STATES + next - 1;
          if (cost < costs[index]!) costs[index] = cost;
        }
      }
    }
  }
}

/** Only the stock car has one. A table takes too long to make for every car, and again for every damage token. */
export const valueTableOf: (costMap: CostMap) => ValueTable = memo((costMap) => {
  const builder = new ValueTableBuilder(costMap, stockProfile(costMap.track));
  for (const nodes of costMap.nodesFromFinish) for (const node of nodes) builder.settle(node);
  const valueTable = new Float32Array(costMap.finishNode * 8 * GEARS);
  for (let i = 0; i < valueTable.length; i++) valueTable[i] = builder.at(Math.floor(i / GEARS), i % GEARS, GEARS);
  return valueTable;
});
