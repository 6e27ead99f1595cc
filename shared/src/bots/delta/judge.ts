import { type Rolling, type Travel, travel } from '../../games/delta/placement/travel';
import { templateChoices } from '../../games/delta/rules/choices';
import { legsOf } from '../../games/delta/rules/move';
import type { DeltaRace, TemplateChoice } from '../../games/delta/state';
import { MOVE, NO_LINE } from './atlas';
import { Bearings, type Fix } from './bearings';
import { calmForesight, Foresight, type Move, type Sight } from './foresight';
import { type Change, type Form, formOf } from './form';
import { EVEN, type Stakes } from './stakes';

/** A template from a real pose, on an empty road. */
export interface Line {
  readonly choice: TemplateChoice;
  readonly path: Travel;
  readonly cost: number;
}

/** The lattice and the road may differ by this much for no reason but rounding. */
const ROUNDING = 40;

const keyOf = ({ at, heading }: Rolling): number => (at[0] * 2 ** 17 + at[1]) * 8 + heading;

/** Puts a cost on what one car could do alone. The next move is measured exactly, and those after it on the lattice. */
export class Judge {
  readonly form: Form;
  private readonly stakes: Stakes;
  private readonly race: DeltaRace;
  private readonly car: number;
  private readonly bearings: Bearings;
  private readonly sight: Foresight;
  private readonly glance: Foresight;
  private readonly misfits = new Map<number, number>();
  private readonly known = new Map<number, readonly Line[]>();

  constructor(race: DeltaRace, car: number, sight: Sight, stakes: Stakes) {
    this.race = race;
    this.car = car;
    this.stakes = stakes;
    this.bearings = new Bearings(race, car);
    this.form = formOf(race, car);
    const { atlas } = this.bearings;
    this.glance = calmForesight(this.form, atlas, 'move');
    this.sight =
      stakes === EVEN ? calmForesight(this.form, atlas, sight) : new Foresight(this.form, atlas, sight, stakes);
  }

  /** Whether the car is anywhere on the lattice. */
  sees(pose: Rolling): boolean {
    return this.bearings.fix(pose) !== undefined;
  }

  /** A cost counted to the end of the race, not of the lap. */
  toFinish(cost: number): number {
    return Math.max(0, cost + this.bearings.beyond);
  }

  shifted(pose: Rolling, { chances, gives }: Change): number {
    const inGear = (gear: number): number =>
      gear === 0 ? this.standing(pose, 0, 1) : this.lines(pose, gear, 1)[0]!.cost;
    return this.stakes.weigh(chances, inGear(gives.success), inGear(gives.partial), inGear(gives.fail));
  }

  /** The cheapest first. */
  lines(from: Rolling, gear: number, phase: number): readonly Line[] {
    const key = (keyOf(from) * 8 + gear) * 8 + phase;
    let lines = this.known.get(key);
    if (!lines) {
      const rough = this.linesFrom(from, gear, phase, this.sight);
      const bar = least(rough) + 2 * MOVE;
      const checked = (line: Line): Line =>
        line.cost > bar || line.path.stop ? line : { ...line, cost: line.cost + this.misfit(line.path, gear) };
      lines = rough.map(checked).sort((a, b) => a.cost - b.cost);
      this.known.set(key, lines);
    }
    return lines;
  }

  /** The cost of being at a pose, in a gear, with the next move in this sub-phase. */
  standing(pose: Rolling, gear: number, phase: number): number {
    const fix = this.bearings.fix(pose);
    if (!fix) return NO_LINE;
    return this.sight.value(fix.pose, gear, phase) - fix.ahead + this.misfit(pose, gear);
  }

  /** The cost of losing control there. */
  spinning(pose: Rolling, gear: number, phase: number): number {
    const fix = this.bearings.fix(pose);
    return fix ? this.sight.spin(fix.pose, gear, phase) - fix.ahead : NO_LINE;
  }

  private linesFrom(from: Rolling, gear: number, phase: number, sight: Foresight): Line[] {
    const start = this.bearings.fix(from);
    const lines: Line[] = [];
    for (const choice of templateChoices(this.race, this.car, gear)) {
      const { template, side, test } = choice;
      if (test === 'optional' && !sight.searches) continue;
      const path = test === 'optional' ? lines.at(-1)!.path : travel(this.race, from, legsOf(template), side);
      lines.push({
        choice,
        path,
        cost: this.priced(sight, sight.find(template, side), test !== 'none', start, path, gear, phase),
      });
    }
    return lines;
  }

  private priced(
    sight: Foresight,
    move: Move,
    tested: boolean,
    start: Fix | undefined,
    path: Travel,
    gear: number,
    phase: number,
  ): number {
    const end = this.bearings.fix(path);
    if (!start || !end) return NO_LINE;
    return sight.play(move, tested, start.pose, path.stop === 'edge' ? ~end.pose : end.pose, gear, phase) - end.ahead;
  }

  /** How much worse the next move really is than it looks on the lattice, which may clear a corner that the car would not. */
  private misfit(pose: Rolling, gear: number): number {
    const key = keyOf(pose) * 8 + gear;
    let misfit = this.misfits.get(key);
    if (misfit === undefined) {
      const fix = this.bearings.fix(pose);
      if (!fix || gear === 0 || this.sight.isHome(fix.pose)) return 0;
      const { move, cost } = this.glance.favourite(fix.pose, gear);
      const hoped = cost - fix.ahead + ROUNDING;
      const path = travel(this.race, pose, legsOf(move.template), move.side);
      const tested = gear >= move.handling.testFrom;
      const fits = this.priced(this.glance, move, tested, fix, path, gear, 1) <= hoped;
      misfit = fits ? 0 : Math.max(0, least(this.linesFrom(pose, gear, 1, this.glance)) - hoped);
      this.misfits.set(key, misfit);
    }
    return misfit;
  }
}

const least = (lines: readonly Line[]): number => lines.reduce((low, { cost }) => Math.min(low, cost), Infinity);
