import { driftOf } from '../../games/delta/rules/move';
import { TEMPLATES } from '../../games/delta/tables/templates';
import { memo } from '../../memo';
import { type Atlas, HALT, MOVE, NO_LINE, slipped, swung, walk } from './atlas';
import { type Form, finishingIn, type Handling, stockForm } from './form';
import { EVEN } from './stakes';

/** For pose * GEARS + gear: the mean cost of the rest of the race, from the end of a turn, if it is driven perfectly. */
export type Plan = Float32Array;

/** From 0 to the planned car's top gear. */
export const GEARS = 6;

/** A gear has a state for each sub-phase in which it moves, and one for the end of its turn. */
const FIRST_STATE = [0, 1, 3, 6, 10, 15];
const STATES = 21;

const stateOf = (gear: number, phase: number): number => FIRST_STATE[gear]! + Math.min(gear, phase - 1);

/** Losing control costs about what stopping dead does, less this for the times when the car can roll on. */
const ROLLING_ON = 30;
/** A car that faces the wrong way has to come to a stop first. */
const WRONG_WAY = 2 * MOVE;

/** Works back from the finish through every pose, gear and sub-phase, over every roll. */
class Planner {
  readonly costs: Float32Array;
  private readonly atlas: Atlas;
  private readonly form: Form;
  private readonly moves: readonly { courses: Atlas['laid'][number]['courses']; handling: Handling; drift: number }[];

  constructor(atlas: Atlas, form: Form) {
    this.atlas = atlas;
    this.form = form;
    this.costs = new Float32Array((atlas.home + 1) * 8 * STATES).fill(NO_LINE);
    for (let pose = atlas.home * 8; pose < atlas.home * 8 + 8; pose++) {
      for (let gear = 0; gear < GEARS; gear++) {
        for (let phase = 1; phase <= gear + 1; phase++) {
          this.costs[pose * STATES + stateOf(gear, phase)] = finishingIn(form, phase - 1);
        }
      }
    }
    this.moves = atlas.laid
      .filter(({ template }) => !TEMPLATES[template].expansion)
      .map(({ template, side, courses }) => ({
        courses,
        handling: form.templates[template],
        drift: driftOf(template, side),
      }));
  }

  /** Every node that a move from this one leads towards must have been settled. */
  settle(node: number): void {
    const { costs, atlas, form } = this;
    let stopped = NO_LINE;
    for (let pose = node * 8; pose < node * 8 + 8; pose++) {
      if (atlas.cost[pose]! >= atlas.best[node]! + HALT) continue;
      this.drive(pose);
      for (const { named, chances, gives } of form.changes[0]!) {
        if (named === 0) continue;
        // A failed roll leaves the car where it is, to try again.
        const moving = EVEN.weigh(chances, this.at(pose, gives.success, 1), this.at(pose, gives.partial, 1), 0);
        stopped = Math.min(stopped, (form.cruise * MOVE + moving) / (1 - chances.fail));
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
    for (const { chances, gives } of this.form.changes[from]!) {
      const mean = EVEN.weigh(
        chances,
        this.at(pose, gives.success, 1),
        this.at(pose, gives.partial, 1),
        this.at(pose, gives.fail, 1),
      );
      least = Math.min(least, mean);
    }
    return this.form.cruise * MOVE + least;
  }

  private reach(pose: number, move: number): number {
    return walk(this.atlas, pose, this.moves[move]!.courses[pose & 7]!);
  }

  /** Fills in a pose's cost for each gear and sub-phase, by its best template. The Straight is first, and Brake last. */
  private drive(pose: number): void {
    const { costs, moves, form } = this;
    const home = this.atlas.home * 8;
    const brake = moves.length - 1;
    const short = this.reach(pose, brake);
    for (let move = 0; move < moves.length; move++) {
      const to = this.reach(pose, move);
      const { handling, drift, courses } = moves[move]!;
      const course = courses[pose & 7]!;
      const stopped = this.at(to < 0 ? ~to : to, 0, 1);
      if (stopped >= NO_LINE) continue;
      const beside = to < 0 ? to : slipped(this.atlas, to, course);
      const slipping = beside === to || this.at(beside, 0, 1) >= NO_LINE ? 0 : course.slipping;
      const boost = to < 0 || move === brake ? -1 : this.reach(to, brake);
      for (let gear = 1; gear < GEARS; gear++) {
        const { success, partial, fail } = handling.chances[gear]!;
        const rolls = to >= 0 && (move === 0 || (to !== home && gear >= handling.testFrom));
        for (let phase = 1; phase <= gear; phase++) {
          const next = FIRST_STATE[gear]! + phase;
          const plain = to < 0 ? stopped : costs[to * STATES + next]!;
          let cost = plain;
          if (rolls) {
            const boosted = boost < 0 ? plain : Math.min(plain, costs[boost * STATES + next]!);
            if (move === 0)
              cost = Math.min(plain, success * boosted + partial * plain + fail * costs[short * STATES + next]!);
            else {
              const drifted = drift === 0 ? plain : this.at(swung(to, drift), gear - form.driftCost, phase + 1);
              cost =
                success * Math.min(drifted, plain + form.rev * (boosted - plain)) +
                partial * plain +
                fail * (stopped - ROLLING_ON);
            }
          }
          if (slipping > 0) cost += slipping * (costs[beside * STATES + next]! - plain);
          const index = pose * STATES + next - 1;
          if (cost < costs[index]!) costs[index] = cost;
        }
      }
    }
  }
}

/** The stock car's. A plan takes too long to make one for every car, and again for every damage token. */
export const planOf: (atlas: Atlas) => Plan = memo((atlas) => {
  const planner = new Planner(atlas, stockForm(atlas.track));
  for (const nodes of atlas.backwards) for (const node of nodes) planner.settle(node);
  const plan = new Float32Array(atlas.home * 8 * GEARS);
  for (let i = 0; i < plan.length; i++) plan[i] = planner.at(Math.floor(i / GEARS), i % GEARS, GEARS);
  return plan;
});
