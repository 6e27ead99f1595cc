import { templateChoices } from '../../delta/choices';
import { ramKind } from '../../delta/damage';
import { legsOf } from '../../delta/move';
import { gearAfterTurning, type OfferChoice } from '../../delta/offers';
import { turned } from '../../delta/shapes';
import type { DeltaRace, TemplateChoice } from '../../delta/state';
import { SHORT_RUN } from '../../delta/templates';
import { hitsOf, type Rolling, type Travel, travel } from '../../delta/travel';
import { runningCars } from '../../race/race';
import { MOVE, NO_LINE } from './atlas';
import { type Fix, Foresight } from './foresight';
import { formOf, overShift } from './form';

/** What a bot takes into account. */
export interface Style {
  /** How many of its moves in this turn it thinks through. */
  readonly depth: number;
  /** Whether it takes tests that it could avoid, for their bonus. */
  readonly gambles: boolean;
  /** Whether it counts what a ram does to the other car. */
  readonly attacks: boolean;
}

/** A template from the car's real place, on an empty road. */
export interface Line {
  readonly choice: TemplateChoice;
  readonly path: Travel;
  readonly cost: number;
}

/** The lattice and the road may differ by this much for no reason but rounding. */
const ROUNDING = 40;

/** Puts a cost on each of one car's choices. Its next move is measured exactly, and those after it on the lattice. */
export class Judge {
  readonly here: Fix | undefined;
  private readonly race: DeltaRace;
  private readonly car: number;
  private readonly style: Style;
  private readonly sight: Foresight;
  private readonly misfits = new Map<string, number>();

  constructor(race: DeltaRace, car: number, style: Style) {
    this.race = race;
    this.car = car;
    this.style = style;
    this.sight = new Foresight(race, car, style.gambles);
    this.here = this.sight.fix(race.cars[car]!);
  }

  /** The costs of naming each of these gears. */
  gears(named: readonly number[]): number[] {
    const { race, car, sight, style } = this;
    const { pose } = this.here!;
    const { gear: from } = race.cars[car]!;
    const value = (gear: number): number => sight.value(pose, gear, 1, style.depth);
    return named.map((gear) => overShift(race, car, from, gear, value));
  }

  lines(choices: readonly TemplateChoice[]): Line[] {
    const { race, style } = this;
    const me = race.cars[this.car]!;
    const lines = this.linesFrom(me, choices, me.gear, race.phase, style.depth);
    const bar = Math.min(...lines.map(({ cost }) => cost)) + 2 * MOVE;
    return lines.map((line) =>
      line.cost > bar || line.path.stop ? line : { ...line, cost: line.cost + this.misfit(line.path, me.gear) },
    );
  }

  /** A line's cost with the cars as they stand in `field`. */
  inTraffic(field: DeltaRace, { path, cost }: Pick<Line, 'path' | 'cost'>): number {
    const { race, car, sight } = this;
    const hits = hitsOf(field, car, path);
    const end = hits.length > 0 && sight.fix(path);
    if (!end) return cost;
    const { gear } = race.cars[car]!;
    const spun = path.stop ? cost : sight.spin(end.pose, gear, race.phase + 1);
    const mine = sight.form.ram;
    let total = cost;
    for (const { car: struck, run } of hits) {
      const theirs = formOf(race, struck).ram;
      const lose = theirs.success * (1 - mine.success) + theirs.partial * mine.fail;
      const win = mine.success * (1 - theirs.success) + mine.partial * theirs.fail;
      const tokens = ramKind({ heading: run.heading, gear }, field.cars[struck]!) === 'ram' ? 1 : 2;
      total += lose * (Math.max(0, spun - cost) + tokens * sight.form.token);
      if (this.style.attacks) total -= this.harmTo(field, struck, win, 1 - win - lose, tokens);
    }
    return total;
  }

  offer(choice: OfferChoice): number {
    const { race, car, sight } = this;
    const me = race.cars[car]!;
    if ('by' in choice) {
      return this.standing({ ...me, heading: turned(me.heading, choice.by) }, gearAfterTurning(race, car, choice));
    }
    const plain = this.standing(me, choice.does === 'stop' ? 0 : me.gear);
    if (choice.does === 'pass' || choice.does === 'stop') return plain;
    const path = travel(race, me, SHORT_RUN, 0);
    const boosted = this.inTraffic(race, { path, cost: this.standing(path, path.stop === 'edge' ? 0 : me.gear) });
    return plain + (choice.does === 'rev' ? sight.form.rev : 1) * (boosted - plain);
  }

  private linesFrom(
    from: Rolling,
    choices: readonly TemplateChoice[],
    gear: number,
    phase: number,
    depth: number,
  ): Line[] {
    const { race, sight, style } = this;
    const start = sight.fix(from)!.pose;
    const lines: Line[] = [];
    for (const choice of choices) {
      if (choice.test === 'optional' && !style.gambles) continue;
      const { template, side } = choice;
      const path = choice.test === 'optional' ? lines.at(-1)!.path : travel(race, from, legsOf(template), side);
      const end = sight.fix(path);
      const to = end && (path.stop === 'edge' ? ~end.pose : end.pose);
      const move = sight.find(template, side);
      const cost = end ? sight.play(move, choice.test !== 'none', start, to!, gear, phase, depth) - end.ahead : NO_LINE;
      lines.push({ choice, path, cost });
    }
    return lines;
  }

  /** How much worse the next move from a pose really is than it looks on the lattice, which may clear a corner that the car would not. */
  private misfit(pose: Rolling, gear: number): number {
    const { race, car, sight } = this;
    const fix = sight.fix(pose);
    if (!fix || gear === 0 || sight.isHome(fix.pose)) return 0;
    const key = `${pose.at} ${pose.heading}`;
    if (!this.misfits.has(key)) {
      const choices = templateChoices(race, car, gear).filter(({ test }) => test !== 'optional');
      const real = Math.min(...this.linesFrom(pose, choices, gear, 0, 1).map(({ cost }) => cost));
      this.misfits.set(key, Math.max(0, real - sight.value(fix.pose, gear, 0, 1) + fix.ahead - ROUNDING));
    }
    return this.misfits.get(key)!;
  }

  /** The cost of being at a pose, in a gear, when the car's next move comes. */
  private standing(pose: Rolling, gear: number): number {
    const { race, car, sight, style } = this;
    const fix = sight.fix(pose);
    if (!fix) return NO_LINE;
    // Turning on the spot before the gear step: the car will set off slowly.
    if (!race.geared) return sight.value(fix.pose, 2, 1, style.depth) - fix.ahead + this.misfit(pose, 2);
    return sight.value(fix.pose, gear, nextPhase(race, car), style.depth - 1) - fix.ahead + this.misfit(pose, gear);
  }

  /** What a ram is likely to cost a rival, as much as that matters: little in a big field or to a car a lap apart. */
  private harmTo(field: DeltaRace, rival: number, win: number, tie: number, tokens: number): number {
    const them = field.cars[rival]!;
    const sight = new Foresight(field, rival, false);
    const fix = sight.fix(them);
    if (!fix || Math.abs(them.gates - field.cars[this.car]!.gates) > 1) return 0;
    const phase = nextPhase(field, rival);
    const unharmed = sight.glance(fix.pose, them.gear, phase);
    const spun = sight.spin(fix.pose, them.gear, phase) + tokens * sight.form.token - unharmed;
    const slowed = sight.glance(fix.pose, Math.max(0, them.gear - 1), phase) - unharmed + MOVE / 2;
    // A car that is rammed is also carried forward.
    return (win * spun + tie * slowed - MOVE / 2) / (runningCars(field).length - 1);
  }
}

const nextPhase = (race: DeltaRace, car: number): number => race.phase + (race.order.includes(car) ? 0 : 1);
