import { GEARS_LOST } from '../../delta/control';
import { edgeTokens, HIGH_GEAR } from '../../delta/damage';
import { driftOf } from '../../delta/move';
import { BONUSES, gearCost } from '../../delta/offers';
import type { DeltaRace, TurnChoice } from '../../delta/state';
import { TEMPLATES } from '../../delta/templates';
import type { Rolling } from '../../delta/travel';
import { type Atlas, along, atlasOf, type Laid, MOVE, NO_LINE, walk } from './atlas';
import { type Form, formOf } from './form';
import { keyOf } from './lattice';

/** A real pose on the lattice. `ahead` is how far the car is in front of its node. */
export interface Fix {
  readonly pose: number;
  readonly ahead: number;
}

const swung = (pose: number, by: number): number => (pose & ~7) | ((pose + by) & 7);

/** Moves that look this much worse than the best are not searched. */
const HOPELESS = 150;
/** Roughly what losing control costs, for telling which moves are hopeless. */
const MISHAP = 700;

/**
 * Expected costs for one car on an empty road, over every roll to the end of the turn.
 * `phase` is always the sub-phase of the car's next move, and `depth` the moves still to be searched.
 */
export class Foresight {
  readonly atlas: Atlas;
  readonly form: Form;
  private readonly gambles: boolean;
  private readonly laid: readonly Laid[];
  private readonly short: Laid;
  private readonly driftCost: number;
  private readonly driftsOnPartial: boolean;
  private readonly lapStart: number;
  /** Nodes from this one on are past the finish. */
  private readonly home: number;
  private readonly homeCost: number;
  private readonly known = new Map<number, number>();

  constructor(race: DeltaRace, car: number, gambles: boolean) {
    const { track, laps } = race;
    this.atlas = atlasOf(track);
    this.form = formOf(race, car);
    this.gambles = gambles;
    const expansion = race.options.includes('expansion');
    this.laid = this.atlas.laid.filter(({ template }) => expansion || !TEMPLATES[template].expansion);
    this.short = this.find('brake', 0);
    this.driftCost = gearCost(race, car, BONUSES['drift-l'] as TurnChoice);
    this.driftsOnPartial = race.entrants[car]!.driver.skills.includes('drift');
    const lap = Math.floor(race.cars[car]!.gates / track.gates.length);
    this.lapStart = lap * track.gates.length;
    const nextLap = this.atlas.stretches[track.gates.length];
    this.home = nextLap && lap === laps - 1 ? nextLap.first : this.atlas.end;
    this.homeCost = this.atlas.best[this.home]! - MOVE;
  }

  isHome(pose: number): boolean {
    return pose >> 3 >= this.home;
  }

  find(template: Laid['template'], side: number): Laid {
    return this.laid.find((laid) => laid.template === template && laid.side === side)!;
  }

  /** Undefined for a car that has strayed off the lattice. */
  fix({ at: [x, y], heading, gates }: Rolling): Fix | undefined {
    const { pitch, stretches, end, best } = this.atlas;
    const stretch = stretches[gates - this.lapStart];
    if (!stretch || stretch.first >= this.home) return { pose: end * 8 + heading, ahead: 0 };
    const [column, row] = [Math.round(x / pitch), Math.round(y / pitch)];
    let found: Fix | undefined;
    let nearest = Infinity;
    for (const dy of [0, -1, 1]) {
      for (const dx of [0, -1, 1]) {
        const [offX, offY] = [x - (column + dx) * pitch, y - (row + dy) * pitch];
        const away = offX * offX + offY * offY;
        const node = away < nearest ? stretch.nodes.get(keyOf(column + dx, row + dy)) : undefined;
        if (node === undefined || best[node]! >= NO_LINE) continue;
        nearest = away;
        found = { pose: node * 8 + heading, ahead: along(heading, offX, offY) };
      }
    }
    return found;
  }

  /** With the car about to move. */
  value(pose: number, gear: number, phase: number, depth: number): number {
    if (gear < phase || depth === 0 || this.isHome(pose)) return this.glance(pose, gear, phase);
    const key = ((pose * 8 + gear) * 8 + phase) * 8 + depth;
    let least = this.known.get(key);
    if (least !== undefined) return least;
    const { laid } = this;
    const ends: number[] = [];
    const looks: number[] = [];
    let bar = Infinity;
    for (const { template, courses } of laid) {
      const to = walk(this.atlas.next, pose, courses[pose & 7]!);
      const { testFrom, chances } = this.form.templates[template];
      const risk = gear >= testFrom && !this.isHome(to) ? chances[gear]!.fail * MISHAP : 0;
      const look = to < 0 ? this.wall(~to, gear) : this.glance(to, gear, phase + 1) + risk;
      ends.push(to);
      looks.push(look);
      bar = Math.min(bar, look + HOPELESS);
    }
    least = Infinity;
    for (let i = 0; i < laid.length; i++) {
      if (looks[i]! > bar) continue;
      const move = laid[i]!;
      const forced = gear >= this.form.templates[move.template].testFrom;
      let cost = this.play(move, forced, pose, ends[i]!, gear, phase, depth);
      if (this.gambles && !forced && (move.template === 'straight' || phase === gear)) {
        cost = Math.min(cost, this.play(move, true, pose, ends[i]!, gear, phase, depth));
      }
      least = Math.min(least, cost - move.courses[pose & 7]!.surplus);
    }
    this.known.set(key, least);
    return least;
  }

  /** A template from one pose to another, as `walk` gives it, with the best use of any bonus. */
  play(move: Laid, tested: boolean, from: number, to: number, gear: number, phase: number, depth: number): number {
    const { template, side } = move;
    if (to < 0) return this.wall(~to, gear);
    const plain = this.value(to, gear, phase + 1, depth - 1);
    if (!tested || (template !== 'straight' && this.isHome(to))) return plain;
    const { success, partial, fail } = this.form.templates[template].chances[gear]!;
    if (template === 'straight') {
      const boosted = Math.min(plain, this.shortRun(to, gear, phase + 1, depth - 1));
      return success * boosted + partial * plain + fail * this.shortRun(from, gear, phase + 1, depth - 1);
    }
    const swing = (by: number, cost: number): number =>
      Math.min(plain, this.value(swung(to, by), Math.max(0, gear - cost), phase + 1, depth - 1));
    const lost = fail * this.spin(to, gear, phase + 1);
    if (template === 'brake') {
      const drifted = Math.min(swing(-1, this.driftCost), swing(1, this.driftCost), swing(-2, 2), swing(2, 2));
      return success * drifted + partial * plain + lost;
    }
    const drifted = swing(driftOf(template, side), this.driftCost);
    const revved = plain + this.form.rev * (this.shortRun(to, gear, phase + 1, depth - 1) - plain);
    return success * Math.min(drifted, revved) + partial * (this.driftsOnPartial ? drifted : plain) + lost;
  }

  /** On losing control here, and stopping dead if that is better. */
  spin(pose: number, gear: number, phase: number): number {
    if (this.isHome(pose)) return this.glance(pose, gear, phase);
    const { success, partial, fail } = this.form.recovery;
    const stopped = this.glance(pose, 0, phase);
    const after = (by: number, lost: number): number =>
      Math.min(stopped, this.glance(swung(pose, by), Math.max(0, gear - lost), phase));
    let spun = 0;
    for (let by = 1; by <= 6; by++) spun += after(by, GEARS_LOST.partial) / 6;
    const skidded = (after(-2, GEARS_LOST.success) + after(2, GEARS_LOST.success)) / 2;
    return success * skidded + partial * spun + fail * (stopped + (gear >= HIGH_GEAR ? 2 * this.form.token : 0));
  }

  wall(pose: number, gear: number): number {
    return this.glance(pose, 0, 1) + edgeTokens(gear) * this.form.token;
  }

  /** With no search: the atlas, less the moves in hand, plus what the gear will cost next turn. */
  glance(pose: number, gear: number, phase: number): number {
    if (this.isHome(pose)) return this.homeCost - ((8 - phase) * MOVE) / 2;
    const { lag, cruise } = this.form;
    if (gear === 0) return this.atlas.best[pose >> 3]! + lag[0]!;
    const inHand = Math.max(0, gear - phase + 1) * MOVE * (gear > cruise ? 0.85 : 1);
    return this.atlas.cost[pose]! + lag[gear]! - inHand;
  }

  private shortRun(pose: number, gear: number, phase: number, depth: number): number {
    const course = this.short.courses[pose & 7]!;
    const to = walk(this.atlas.next, pose, course);
    return to < 0 ? this.wall(~to, gear) : this.value(to, gear, phase, depth) - course.surplus;
  }
}
