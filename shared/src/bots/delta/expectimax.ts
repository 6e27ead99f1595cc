import { GEARS_LOST } from '../../games/delta/rules/control';
import { edgeTokens, HIGH_GEAR } from '../../games/delta/rules/damage';
import { driftOf } from '../../games/delta/rules/move';
import { SKID_COST } from '../../games/delta/rules/offers';
import { TEMPLATE_IDS, TEMPLATES, type TemplateId } from '../../games/delta/tables/templates';
import { memo } from '../../memo';
import { type CarProfile, finishCost, type TemplateOdds } from './car-profile';
import { type CostMap, MOVE_LENGTH, otherEnd, rotated, type SidedTemplate, UNREACHABLE, walk } from './cost-map';
import { cheapest } from './greedy';
import { RISK_NEUTRAL, type RiskModel } from './risk';
import { GEARS, type ValueTable, valueTableOf } from './value-table';

/** Moves that look this much worse than the best are not searched. */
const PRUNE_MARGIN = 120;
/** Roughly what losing control costs, for deciding which moves to prune. */
const ROUGH_SPIN_COST = 700;
/** The cost map ignores gears, so it makes a spin look this much cheaper than it is. */
const SPIN_CORRECTION = 50;
/** The cache outlives a move, so it is emptied at this size. */
const MAX_CACHED = 200_000;

const roughCosts = new Float64Array(2 * TEMPLATE_IDS.length);

/** A template to one side, with one car's odds for it. */
export interface Move extends SidedTemplate {
  readonly templateOdds: TemplateOdds;
}

/**
 * How far a bot searches. `move` is one move, rolling only when it must. `race` is every template and roll to the end
 * of the turn, and the value table from there. A car with no value table uses the cost map.
 */
export type Horizon = 'move' | 'race';

/** Searches the moves and rolls of one car on an empty road. `phase` is always the sub-phase of its next move. */
export class Expectimax {
  readonly searches: boolean;
  private readonly profile: CarProfile;
  private readonly costMap: CostMap;
  private readonly valueTable: ValueTable | undefined;
  private readonly riskModel: RiskModel;
  private readonly moves: readonly Move[];
  private readonly brakeMove: Move;
  private readonly cache = new Map<number, number>();

  constructor(profile: CarProfile, costMap: CostMap, horizon: Horizon, riskModel: RiskModel = RISK_NEUTRAL) {
    this.profile = profile;
    this.costMap = costMap;
    this.searches = horizon !== 'move';
    this.valueTable = this.searches && profile.stock ? valueTableOf(costMap) : undefined;
    this.riskModel = riskModel;
    this.moves = costMap.templates
      .filter(({ template }) => profile.expansion || !TEMPLATES[template].expansion)
      .map(({ template, side, paths }) => ({ template, side, paths, templateOdds: profile.templates[template] }));
    this.brakeMove = this.find('brake', 0);
  }

  isFinished(pose: number): boolean {
    return pose >> 3 >= this.costMap.finishNode;
  }

  find(template: TemplateId, side: number): Move {
    return this.moves.find((move) => move.template === template && move.side === side)!;
  }

  /** The expected cost to the finish. The car moves next, if its gear leaves it a move in this turn. */
  value(pose: number, gear: number, phase: number): number {
    if (!this.searches || gear < phase || this.isFinished(pose)) return this.leafCost(pose, gear, phase);
    const key = (pose * 8 + gear) * 8 + phase;
    let cost = this.cache.get(key);
    if (cost === undefined) {
      cost = Math.round(this.bestMove(pose, gear, phase));
      if (this.cache.size >= MAX_CACHED) this.cache.clear();
      this.cache.set(key, cost);
    }
    return cost;
  }

  /** The template that looks best with no search, and its cost. */
  bestByHeuristic(pose: number, gear: number): { readonly move: Move; readonly cost: number } {
    const move = cheapest(this.moves, (one) => this.roughCost(one, pose, gear, 1));
    return { move, cost: this.searchedCost(move, pose, gear, 1) };
  }

  /** The cost of driving a template between two poses, as `walk` gives them, with the best use of any bonus. */
  moveCost(move: Move, tested: boolean, from: number, to: number, gear: number, phase: number): number {
    const { template, side } = move;
    const { riskModel } = this;
    const { driftCost, bonusOnPartial, rev } = this.profile;
    if (to < 0) return this.edgeCost(~to, gear);
    const plain = this.value(to, gear, phase + 1);
    if (!tested || (template !== 'straight' && this.isFinished(to))) return plain;
    const chances = move.templateOdds.chances[gear]!;
    if (template === 'straight') {
      const boosted = Math.min(plain, this.shortRunCost(to, gear, phase + 1));
      return riskModel.weigh(chances, boosted, plain, this.shortRunCost(from, gear, phase + 1));
    }
    const lost = this.spinCost(to, gear, phase + 1);
    const slower = Math.max(0, gear - driftCost);
    if (template === 'brake') {
      const drifted = this.eitherWay(to, 1, slower, phase + 1);
      const skidded = this.eitherWay(to, 2, Math.max(0, gear - SKID_COST), phase + 1);
      return riskModel.weigh(chances, Math.min(plain, drifted, skidded), plain, lost);
    }
    const drifted = Math.min(plain, this.value(rotated(to, driftOf(template, side)), slower, phase + 1));
    const revved = plain + rev * (this.shortRunCost(to, gear, phase + 1) - plain);
    const bonus = Math.min(drifted, revved);
    return riskModel.weigh(chances, bonus, bonusOnPartial ? bonus : plain, lost);
  }

  /** The cost of losing control here, given that the car stops dead if that is better. */
  spinCost(pose: number, gear: number, phase: number): number {
    if (this.isFinished(pose)) return this.leafCost(pose, gear, phase);
    const { recovery, tokenCost } = this.profile;
    const stopped = this.leafCost(pose, 0, phase);
    const skidding = Math.max(0, gear - GEARS_LOST.success);
    const spinning = Math.max(0, gear - GEARS_LOST.partial);
    let skidded = 0;
    let spun = 0;
    for (let by = -2; by <= 2; by += 4)
      skidded += Math.min(stopped, this.leafCost(rotated(pose, by), skidding, phase)) / 2;
    for (let by = 1; by <= 6; by++) spun += Math.min(stopped, this.leafCost(rotated(pose, by), spinning, phase)) / 6;
    return (
      SPIN_CORRECTION + this.riskModel.weigh(recovery, skidded, spun, stopped + (gear >= HIGH_GEAR ? 2 * tokenCost : 0))
    );
  }

  private eitherWay(pose: number, by: number, gear: number, phase: number): number {
    return Math.min(this.value(rotated(pose, -by), gear, phase), this.value(rotated(pose, by), gear, phase));
  }

  private edgeCost(pose: number, gear: number): number {
    return this.leafCost(pose, 0, 1) + edgeTokens(gear) * this.profile.tokenCost;
  }

  /** The cost where the search stops: the value table if the car has one, less the moves left in this turn. */
  private leafCost(pose: number, gear: number, phase: number): number {
    const tabulated = this.isFinished(pose) ? undefined : this.valueTable?.[pose * GEARS + Math.min(gear, GEARS - 1)];
    if (tabulated === undefined || tabulated > UNREACHABLE / 100) return this.heuristicCost(pose, gear, phase);
    return Math.max(tabulated - Math.max(0, gear - phase + 1) * MOVE_LENGTH, finishCost(this.profile, phase));
  }

  /** The cost map, less the moves left in this turn, plus what the gear will cost next turn. */
  private heuristicCost(pose: number, gear: number, phase: number): number {
    if (this.isFinished(pose)) return finishCost(this.profile, phase - 1);
    const { endGearCost, cruiseGear } = this.profile;
    if (gear === 0) return this.costMap.best[pose >> 3]! + endGearCost[0]!;
    const inHand = Math.max(0, gear - phase + 1) * MOVE_LENGTH * (gear > cruiseGear ? 0.85 : 1);
    return Math.max(this.costMap.cost[pose]! + endGearCost[gear]! - inHand, finishCost(this.profile, phase));
  }

  private bestMove(pose: number, gear: number, phase: number): number {
    const { moves } = this;
    let cutoff = Infinity;
    for (let i = 0; i < moves.length; i++) {
      roughCosts[i] = this.roughCost(moves[i]!, pose, gear, phase);
      cutoff = Math.min(cutoff, roughCosts[i]! + PRUNE_MARGIN);
    }
    // The recursion below overwrites `roughCosts`, so the moves to try are first noted as bits.
    let unpruned = 0;
    for (let i = 0; i < moves.length; i++) if (roughCosts[i]! <= cutoff) unpruned |= 1 << i;
    let least = Infinity;
    for (let i = 0; i < moves.length; i++) {
      if (unpruned & (1 << i)) least = Math.min(least, this.searchedCost(moves[i]!, pose, gear, phase));
    }
    return least;
  }

  private roughCost({ paths, templateOdds }: Move, pose: number, gear: number, phase: number): number {
    const path = paths[pose & 7]!;
    const to = walk(this.costMap, pose, path);
    if (to < 0) return this.heuristicCost(~to, 0, 1) + edgeTokens(gear) * this.profile.tokenCost;
    const risk =
      gear >= templateOdds.testFrom && !this.isFinished(to) ? templateOdds.chances[gear]!.fail * ROUGH_SPIN_COST : 0;
    return this.heuristicCost(to, gear, phase + 1) + risk;
  }

  /** An optional test is considered only on a Straight, or on the last move of a turn, when a fail loses no move. */
  private searchedCost(move: Move, pose: number, gear: number, phase: number): number {
    const path = move.paths[pose & 7]!;
    const to = walk(this.costMap, pose, path);
    const forced = gear >= move.templateOdds.testFrom;
    let cost = this.moveCost(move, forced, pose, to, gear, phase);
    if (this.searches && !forced && (move.template === 'straight' || phase === gear)) {
      cost = Math.min(cost, this.moveCost(move, true, pose, to, gear, phase));
    }
    if (to < 0 || path.otherEndChance === 0) return cost;
    const beside = this.value(otherEnd(this.costMap, to, path), gear, phase + 1);
    return cost + path.otherEndChance * (beside - this.value(to, gear, phase + 1));
  }

  private shortRunCost(pose: number, gear: number, phase: number): number {
    const path = this.brakeMove.paths[pose & 7]!;
    const to = walk(this.costMap, pose, path);
    return to < 0 ? this.edgeCost(~to, gear) : this.value(to, gear, phase);
  }
}

const shared: (costMap: CostMap) => (profile: CarProfile) => Partial<Record<Horizon, Expectimax>> = memo(() =>
  memo(() => ({})),
);

/** A risk-neutral search does not depend on rivals, so its cache serves every race of one car on one track. */
export function sharedExpectimax(profile: CarProfile, costMap: CostMap, horizon: Horizon): Expectimax {
  const made = shared(costMap)(profile);
  made[horizon] ??= new Expectimax(profile, costMap, horizon);
  return made[horizon];
}
