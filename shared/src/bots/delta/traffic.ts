import { runningCars, withCar } from '../../engine/race';
import { type Hit, hitsOf, type Rolling } from '../../games/delta/placement/travel';
import { ramKind, ramTokens } from '../../games/delta/rules/damage';
import { TOP_GEAR } from '../../games/delta/rules/gears';
import { canMove } from '../../games/delta/rules/order';
import { knock } from '../../games/delta/rules/ram';
import type { Blow, DeltaRace } from '../../games/delta/state';
import { distance } from '../../geometry/point';
import { MOVE, NO_LINE } from './atlas';
import type { Sight } from './foresight';
import { type Chances, formOf } from './form';
import { Judge, type Line } from './judge';
import { nextPhase, stakesIn } from './rivalry';
import { EVEN, type Stakes } from './stakes';

/** What a bot takes into account. */
export interface Style {
  readonly sight: Sight;
  /** How much it counts what a ram does to the other car. */
  readonly spite: number;
  /** Whether it minds the score, and bides its time for a good ram. */
  readonly competes: boolean;
  /** How many moves, its own and its nearest rival's, it follows after the one that it is choosing. */
  readonly replies: number;
}

/** What traffic costs a car, and what it costs its rival, over what each would have on an empty road. */
type Toll = readonly [own: number, theirs: number];

const FREE: Toll = [0, 0];
const swapped = ([own, theirs]: Toll): Toll => [theirs, own];

/** Cars further apart than this do not meet within a move or two. */
const NEAR = 2.5 * MOVE;
/** Nobody gives up more road than this for the sake of traffic, unless there is damage to fear. */
const DETOUR = 3 * MOVE;
/** A ram parts the cars, so a poor one uses up the chance of a better. That chance fades in the endgame. */
const PATIENCE = 0.7 * MOVE;
const ENDGAME = 16 * MOVE;
/** An imagined reply counts for this much, since the rival may well do something else. */
const CREDENCE = 0.6;
/** So many of the best lines that ram nobody are followed further. */
const BREADTH = 3;

/** A ram's chances as a roll: the rammer wins, ties or loses. */
function contest(ours: Chances, theirs: Chances): Chances {
  const beats = (a: Chances, b: Chances): number => a.success * (1 - b.success) + a.partial * b.fail;
  const [success, fail] = [beats(ours, theirs), beats(theirs, ours)];
  return { success, partial: 1 - success - fail, fail };
}

/** The race as imagined once a car has made its move and nothing has come of it. */
function movedTo(field: DeltaRace, car: number, { at, heading, gates }: Rolling, gear: number): DeltaRace {
  return { ...withCar(field, car, { at, heading, gates, gear }), order: field.order.filter((other) => other !== car) };
}

/** Weighs one decision among the other cars. A `field` is the race as imagined some moves on. */
export class Traffic {
  private readonly race: DeltaRace;
  private readonly style: Style;
  private readonly stakes: (car: number) => Stakes;
  /** What a rival's loss is worth against one's own: less in a big field, where others gain by it too. */
  private readonly spite: number;
  private readonly judges: Judge[] = [];
  private chooser: Judge | undefined;

  constructor(race: DeltaRace, style: Style) {
    this.race = race;
    this.style = style;
    this.stakes = style.competes ? stakesIn(race) : () => EVEN;
    this.spite = style.spite / Math.max(1, runningCars(race).length - 1);
  }

  /** For the choice in hand. It minds the score, and so must search afresh. */
  driver(car: number): Judge {
    this.chooser ??= this.style.competes
      ? new Judge(this.race, car, this.style.sight, this.stakes(car))
      : this.judge(car);
    return this.chooser;
  }

  /** The cars that are close enough to meet this one, the nearest first. */
  neighbours(car: number): number[] {
    const { race } = this;
    const away = (other: number): number => distance(race.cars[car]!.at, race.cars[other]!.at);
    return runningCars(race)
      .filter((other) => other !== car && away(other) < NEAR)
      .sort((a, b) => away(a) - away(b));
  }

  /** The lines worth a thought for a car that is about to move. */
  lines(field: DeltaRace, car: number, judge: Judge = this.driver(car)): Line[] {
    const lines = judge.lines(field.cars[car]!, field.cars[car]!.gear, field.phase);
    return lines.filter(({ cost }) => cost <= lines[0]!.cost + DETOUR + judge.form.token);
  }

  /** A line's cost in traffic. */
  cost(car: number, line: Pick<Line, 'path' | 'cost'>): number {
    return line.cost + this.net(this.toll(this.race, car, this.neighbours(car)[0], line, this.style.replies));
  }

  /** The cost of standing as in `field`, over that of an empty road. */
  exposure(field: DeltaRace, car: number): number {
    return this.net(this.onward(field, car, this.neighbours(car)[0], this.style.replies));
  }

  /** The cost of a car's best line if a rival is made to move first. */
  afterNaming(car: number, rival: number): number {
    const toll = this.bestMove(this.race, rival, car, Math.max(1, this.style.replies));
    return this.lines(this.race, car)[0]!.cost + this.net(swapped(toll));
  }

  /** For the moves that are only imagined, of which there are too many to search afresh. */
  private judge(car: number): Judge {
    this.judges[car] ??= new Judge(this.race, car, this.style.sight, EVEN);
    return this.judges[car];
  }

  private net([own, theirs]: Toll): number {
    return own - this.spite * theirs;
  }

  private toll(
    field: DeltaRace,
    car: number,
    rival: number | undefined,
    line: Pick<Line, 'path' | 'cost'>,
    replies: number,
  ): Toll {
    const { path } = line;
    const hits = hitsOf(field, car, path);
    if (hits.length === 0 && (path.stop || replies === 0)) return FREE;
    const after = movedTo(field, car, path, field.cars[car]!.gear);
    return hits.length > 0 ? this.rams(after, car, line, hits) : this.onward(after, car, rival, replies);
  }

  private bestMove(field: DeltaRace, car: number, rival: number, replies: number): Toll {
    const lines = this.lines(field, car, this.judge(car));
    let best: Toll | undefined;
    let followed = 0;
    for (const line of lines) {
      // A template's tested and untested lines share a path, and the cheaper comes first.
      if (lines.find(({ path }) => path === line.path) !== line) continue;
      if (replies > 0 && followed++ >= BREADTH && hitsOf(field, car, line.path).length === 0) continue;
      const [own, theirs] = this.toll(field, car, rival, line, replies);
      const toll: Toll = [own + line.cost - lines[0]!.cost, theirs];
      if (!best || this.net(toll) < this.net(best)) best = toll;
    }
    return best!;
  }

  /** Whichever of two cars moves next does its best. Either is as likely to hold the order in a new sub-phase. */
  private onward(now: DeltaRace, car: number, rival: number | undefined, replies: number): Toll {
    if (rival === undefined || replies === 0) return FREE;
    const pair = [car, rival];
    const ready = (field: DeltaRace): number[] =>
      pair.filter((who) => field.order.includes(who) && canMove(field, who, field.phase));
    let field = now;
    if (ready(field).length === 0) field = { ...field, phase: field.phase + 1, order: pair };
    if (ready(field).length === 0) {
      const cruising = (who: number): number => Math.min(field.cars[who]!.gear + 1, this.judge(who).form.cruise);
      field = pair.reduce((next, who) => withCar(next, who, { gear: cruising(who) }), { ...field, phase: 1 });
    }
    const tolls = ready(field).map((who) =>
      who === car
        ? this.bestMove(field, car, rival, replies - 1)
        : swapped(this.bestMove(field, rival, car, replies - 1)),
    );
    const mean = (side: 0 | 1): number => (CREDENCE * tolls.reduce((sum, toll) => sum + toll[side], 0)) / tolls.length;
    return [mean(0), mean(1)];
  }

  private rams(field: DeltaRace, car: number, { path, cost }: Pick<Line, 'path' | 'cost'>, hits: readonly Hit[]): Toll {
    const judge = this.judge(car);
    const { gear } = field.cars[car]!;
    const spun = path.stop ? cost : Math.max(cost, judge.spinning(path, gear, field.phase + 1));
    let [own, theirs] = [this.style.competes ? PATIENCE * Math.min(1, judge.toFinish(cost) / ENDGAME) : 0, 0];
    hits.forEach(({ car: struck, run }, index) => {
      const chances = contest(judge.form.ram, formOf(this.race, struck).ram);
      const tokens = ramTokens(ramKind({ heading: run.heading, gear }, field.cars[struck]!));
      const blow = (tied: boolean): Blow => knock(field, car, path, hits.slice(index), tied);
      const { spite } = this;
      const [won, tied, lost] = spite > 0 ? this.harm(field, struck, blow(false), blow(true), tokens) : [0, 0, 0];
      const dented = spun + tokens * judge.form.token;
      const mean = chances.success * won + chances.partial * tied + chances.fail * lost;
      own +=
        this.stakes(car).weigh(chances, cost - spite * won, cost - spite * tied, dented - spite * lost) -
        cost +
        spite * mean;
      theirs += mean;
    });
    return [own, theirs];
  }

  /** What a struck car loses if the rammer wins, ties and loses. A shunt can be a gain. */
  private harm(field: DeltaRace, struck: number, shove: Blow, glance: Blow, tokens: number): [number, number, number] {
    const judge = this.judge(struck);
    const them = field.cars[struck]!;
    const phase = Math.min(TOP_GEAR + 1, nextPhase(field, struck));
    const before = judge.standing(them, them.gear, phase);
    const loss = (cost: number): number => (Math.max(cost, before) < NO_LINE / 2 ? cost - before : 0);
    return [
      loss(judge.spinning(shove.pushes[0]!, them.gear, phase) + tokens * judge.form.token),
      loss(judge.standing(glance.pushes[0]!, glance.gear, phase)),
      loss(judge.standing(shove.pushes[0]!, them.gear, phase)),
    ];
  }
}
