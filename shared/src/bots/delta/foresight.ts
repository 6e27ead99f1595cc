import { GEARS_LOST } from '../../games/delta/rules/control';
import { edgeTokens, HIGH_GEAR } from '../../games/delta/rules/damage';
import { driftOf } from '../../games/delta/rules/move';
import { SKID_COST } from '../../games/delta/rules/offers';
import { TEMPLATE_IDS, TEMPLATES } from '../../games/delta/tables/templates';
import { memo } from '../../memo';
import { type Atlas, type Laid, MOVE, NO_LINE, slipped, swung, walk } from './atlas';
import { type Form, finishingIn, type Handling } from './form';
import { cheapest } from './greedy';
import { GEARS, type Plan, planOf } from './plan';
import { EVEN, type Stakes } from './stakes';

/** Moves that look this much worse than the best are not searched. */
const HOPELESS = 120;
/** Roughly what losing control costs, for telling which moves are hopeless. */
const MISHAP = 700;
/** The atlas knows little of slow cars, and makes a spin look this much cheaper than it is. */
const DIZZY = 50;
/** A search that is kept from move to move starts afresh at this size. */
const MOST_KNOWN = 200_000;

const looks = new Float64Array(2 * TEMPLATE_IDS.length);

/** A template to one side, with one car's odds for it. */
export interface Move extends Laid {
  readonly handling: Handling;
}

/**
 * How far a bot follows every template and roll: for one move, in which it rolls only if it must, or to the end of the
 * turn and then by the plan. Where it has no plan, it believes the atlas.
 */
export type Sight = 'move' | 'race';

/** Costs for one car on an empty road. `phase` is always the sub-phase of the car's next move. */
export class Foresight {
  readonly searches: boolean;
  private readonly form: Form;
  private readonly atlas: Atlas;
  private readonly plan: Plan | undefined;
  private readonly stakes: Stakes;
  private readonly laid: readonly Move[];
  private readonly short: Move;
  private readonly known = new Map<number, number>();

  constructor(form: Form, atlas: Atlas, sight: Sight, stakes: Stakes = EVEN) {
    this.form = form;
    this.atlas = atlas;
    this.searches = sight !== 'move';
    this.plan = this.searches && form.stock ? planOf(atlas) : undefined;
    this.stakes = stakes;
    this.laid = atlas.laid
      .filter(({ template }) => form.expansion || !TEMPLATES[template].expansion)
      .map(({ template, side, courses }) => ({ template, side, courses, handling: form.templates[template] }));
    this.short = this.find('brake', 0);
  }

  isHome(pose: number): boolean {
    return pose >> 3 >= this.atlas.home;
  }

  find(template: Laid['template'], side: number): Move {
    return this.laid.find((laid) => laid.template === template && laid.side === side)!;
  }

  /** With the car about to move, if it still can in this turn. */
  value(pose: number, gear: number, phase: number): number {
    if (!this.searches || gear < phase || this.isHome(pose)) return this.glance(pose, gear, phase);
    const key = (pose * 8 + gear) * 8 + phase;
    let cost = this.known.get(key);
    if (cost === undefined) {
      cost = Math.round(this.bestMove(pose, gear, phase));
      if (this.known.size >= MOST_KNOWN) this.known.clear();
      this.known.set(key, cost);
    }
    return cost;
  }

  /** The template that looks best with no search, and its cost. */
  favourite(pose: number, gear: number): { readonly move: Move; readonly cost: number } {
    const move = cheapest(this.laid, (laid) => this.look(laid, pose, gear, 1));
    return { move, cost: this.tried(move, pose, gear, 1) };
  }

  /** A template from one pose to another, as `walk` gives it, with the best use of any bonus. */
  play(move: Move, tested: boolean, from: number, to: number, gear: number, phase: number): number {
    const { template, side } = move;
    const { stakes } = this;
    const { driftCost, bonusOnPartial, rev } = this.form;
    if (to < 0) return this.wall(~to, gear);
    const plain = this.value(to, gear, phase + 1);
    if (!tested || (template !== 'straight' && this.isHome(to))) return plain;
    const chances = move.handling.chances[gear]!;
    if (template === 'straight') {
      const boosted = Math.min(plain, this.shortRun(to, gear, phase + 1));
      return stakes.weigh(chances, boosted, plain, this.shortRun(from, gear, phase + 1));
    }
    const lost = this.spin(to, gear, phase + 1);
    const slower = Math.max(0, gear - driftCost);
    if (template === 'brake') {
      const drifted = this.eitherWay(to, 1, slower, phase + 1);
      const skidded = this.eitherWay(to, 2, Math.max(0, gear - SKID_COST), phase + 1);
      return stakes.weigh(chances, Math.min(plain, drifted, skidded), plain, lost);
    }
    const drifted = Math.min(plain, this.value(swung(to, driftOf(template, side)), slower, phase + 1));
    const revved = plain + rev * (this.shortRun(to, gear, phase + 1) - plain);
    const bonus = Math.min(drifted, revved);
    return stakes.weigh(chances, bonus, bonusOnPartial ? bonus : plain, lost);
  }

  /** On losing control here, and stopping dead if that is better. */
  spin(pose: number, gear: number, phase: number): number {
    if (this.isHome(pose)) return this.glance(pose, gear, phase);
    const { recovery, token } = this.form;
    const stopped = this.glance(pose, 0, phase);
    const skidding = Math.max(0, gear - GEARS_LOST.success);
    const spinning = Math.max(0, gear - GEARS_LOST.partial);
    let skidded = 0;
    let spun = 0;
    for (let by = -2; by <= 2; by += 4) skidded += Math.min(stopped, this.glance(swung(pose, by), skidding, phase)) / 2;
    for (let by = 1; by <= 6; by++) spun += Math.min(stopped, this.glance(swung(pose, by), spinning, phase)) / 6;
    return DIZZY + this.stakes.weigh(recovery, skidded, spun, stopped + (gear >= HIGH_GEAR ? 2 * token : 0));
  }

  private eitherWay(pose: number, by: number, gear: number, phase: number): number {
    return Math.min(this.value(swung(pose, -by), gear, phase), this.value(swung(pose, by), gear, phase));
  }

  private wall(pose: number, gear: number): number {
    return this.glance(pose, 0, 1) + edgeTokens(gear) * this.form.token;
  }

  /** With no search: the plan if the car has one, less the moves in hand. */
  private glance(pose: number, gear: number, phase: number): number {
    const planned = this.isHome(pose) ? undefined : this.plan?.[pose * GEARS + Math.min(gear, GEARS - 1)];
    if (planned === undefined || planned > NO_LINE / 100) return this.steady(pose, gear, phase);
    return Math.max(planned - Math.max(0, gear - phase + 1) * MOVE, finishingIn(this.form, phase));
  }

  /** The atlas, less the moves in hand, plus what the gear will cost next turn. */
  private steady(pose: number, gear: number, phase: number): number {
    if (this.isHome(pose)) return finishingIn(this.form, phase - 1);
    const { lag, cruise } = this.form;
    if (gear === 0) return this.atlas.best[pose >> 3]! + lag[0]!;
    const inHand = Math.max(0, gear - phase + 1) * MOVE * (gear > cruise ? 0.85 : 1);
    return Math.max(this.atlas.cost[pose]! + lag[gear]! - inHand, finishingIn(this.form, phase));
  }

  private bestMove(pose: number, gear: number, phase: number): number {
    const { laid } = this;
    let bar = Infinity;
    for (let i = 0; i < laid.length; i++) {
      looks[i] = this.look(laid[i]!, pose, gear, phase);
      bar = Math.min(bar, looks[i]! + HOPELESS);
    }
    // The search below uses `looks` again, so the moves to try are first noted as bits.
    let hopeful = 0;
    for (let i = 0; i < laid.length; i++) if (looks[i]! <= bar) hopeful |= 1 << i;
    let least = Infinity;
    for (let i = 0; i < laid.length; i++) {
      if (hopeful & (1 << i)) least = Math.min(least, this.tried(laid[i]!, pose, gear, phase));
    }
    return least;
  }

  private look({ courses, handling }: Move, pose: number, gear: number, phase: number): number {
    const course = courses[pose & 7]!;
    const to = walk(this.atlas, pose, course);
    if (to < 0) return this.steady(~to, 0, 1) + edgeTokens(gear) * this.form.token;
    const risk = gear >= handling.testFrom && !this.isHome(to) ? handling.chances[gear]!.fail * MISHAP : 0;
    return this.steady(to, gear, phase + 1) + risk;
  }

  /** A test that could be avoided is worth a thought on a Straight, or when no move is left to lose by it. */
  private tried(move: Move, pose: number, gear: number, phase: number): number {
    const course = move.courses[pose & 7]!;
    const to = walk(this.atlas, pose, course);
    const forced = gear >= move.handling.testFrom;
    let cost = this.play(move, forced, pose, to, gear, phase);
    if (this.searches && !forced && (move.template === 'straight' || phase === gear)) {
      cost = Math.min(cost, this.play(move, true, pose, to, gear, phase));
    }
    if (to < 0 || course.slipping === 0) return cost;
    const beside = this.value(slipped(this.atlas, to, course), gear, phase + 1);
    return cost + course.slipping * (beside - this.value(to, gear, phase + 1));
  }

  private shortRun(pose: number, gear: number, phase: number): number {
    const course = this.short.courses[pose & 7]!;
    const to = walk(this.atlas, pose, course);
    return to < 0 ? this.wall(~to, gear) : this.value(to, gear, phase);
  }
}

const kept: (atlas: Atlas) => (form: Form) => Partial<Record<Sight, Foresight>> = memo(() => memo(() => ({})));

/** It minds no rival, so what it finds holds for every race of one car on one track. */
export function calmForesight(form: Form, atlas: Atlas, sight: Sight): Foresight {
  const made = kept(atlas)(form);
  made[sight] ??= new Foresight(form, atlas, sight);
  return made[sight];
}
