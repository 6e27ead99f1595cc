import { runningCars, withCar } from '../../engine/race';
import { type Hit, hitsOf, type TrackPose } from '../../games/delta/placement/travel';
import { ramKind, ramTokens } from '../../games/delta/rules/damage';
import { TOP_GEAR } from '../../games/delta/rules/gears';
import { canMove } from '../../games/delta/rules/order';
import { displaceStruckCar } from '../../games/delta/rules/ram';
import type { DeltaRace, Displacement } from '../../games/delta/state';
import { distance } from '../../geometry/point';
import { type Chances, profileOf } from './car-profile';
import { MOVE_LENGTH, UNREACHABLE } from './cost-map';
import { type Candidate, Evaluator } from './evaluator';
import type { Horizon } from './expectimax';
import { RISK_NEUTRAL, type RiskModel } from './risk';
import { nextPhase, riskModelsIn } from './rivalry';

/** What a bot takes into account. */
export interface BotStyle {
  readonly horizon: Horizon;
  /** How much it counts what a ram does to the other car. */
  readonly aggression: number;
  /** Whether it takes risks according to the gap to its rival, and waits for a good ram. */
  readonly playsToWin: boolean;
  /** How many moves, its own and its nearest rival's, it follows after the one that it is choosing. */
  readonly replies: number;
}

/** What traffic costs a car, and what it costs its rival, over what each would have on an empty road. */
type TrafficCost = readonly [own: number, theirs: number];

const NO_COST: TrafficCost = [0, 0];
const swapped = ([own, theirs]: TrafficCost): TrafficCost => [theirs, own];

/** Cars further apart than this do not meet within a move or two. */
const NEAR = 2.5 * MOVE_LENGTH;
/** Nobody gives up more road than this for the sake of traffic, unless there is damage to fear. */
const MAX_DETOUR = 3 * MOVE_LENGTH;
/** A ram parts the cars, so a poor one wastes the chance of a better. This charge for that fades near the finish. */
const EARLY_RAM_COST = 0.7 * MOVE_LENGTH;
const ENDGAME = 16 * MOVE_LENGTH;
/** An imagined reply counts for this much, since the rival may well do something else. */
const REPLY_WEIGHT = 0.6;
/** So many of the best candidates that ram nobody are searched further. */
const BREADTH = 3;

/** A ram's chances as a roll: the rammer wins, ties or loses. */
function contest(ours: Chances, theirs: Chances): Chances {
  const beats = (a: Chances, b: Chances): number => a.success * (1 - b.success) + a.partial * b.fail;
  const [success, fail] = [beats(ours, theirs), beats(theirs, ours)];
  return { success, partial: 1 - success - fail, fail };
}

/** The race as imagined once a car has made its move and nothing has come of it. */
function movedTo(imagined: DeltaRace, car: number, { at, heading, gates }: TrackPose, gear: number): DeltaRace {
  return {
    ...withCar(imagined, car, { at, heading, gates, gear }),
    order: imagined.order.filter((other) => other !== car),
  };
}

/** Adds the other cars to the costs of one decision. `imagined` is the race as it may be some moves on. */
export class Traffic {
  private readonly race: DeltaRace;
  private readonly style: BotStyle;
  private readonly riskModel: (car: number) => RiskModel;
  /** What a rival's loss is worth against one's own: less in a big field, where others gain by it too. */
  private readonly aggression: number;
  private readonly evaluators: Evaluator[] = [];
  private choiceEvaluator: Evaluator | undefined;

  constructor(race: DeltaRace, style: BotStyle) {
    this.race = race;
    this.style = style;
    this.riskModel = style.playsToWin ? riskModelsIn(race) : () => RISK_NEUTRAL;
    this.aggression = style.aggression / Math.max(1, runningCars(race).length - 1);
  }

  /** For the decision itself. A bot that plays to win has its own risk model, so it cannot share a cached search. */
  evaluatorForChoice(car: number): Evaluator {
    this.choiceEvaluator ??= this.style.playsToWin
      ? new Evaluator(this.race, car, this.style.horizon, this.riskModel(car))
      : this.evaluator(car);
    return this.choiceEvaluator;
  }

  /** The cars that are close enough to meet this one, the nearest first. */
  neighbours(car: number): number[] {
    const { race } = this;
    const away = (other: number): number => distance(race.cars[car]!.at, race.cars[other]!.at);
    return runningCars(race)
      .filter((other) => other !== car && away(other) < NEAR)
      .sort((a, b) => away(a) - away(b));
  }

  /** The moves worth considering for a car that is about to move. */
  candidates(imagined: DeltaRace, car: number, evaluator: Evaluator = this.evaluatorForChoice(car)): Candidate[] {
    const candidates = evaluator.candidates(imagined.cars[car]!, imagined.cars[car]!.gear, imagined.phase);
    return candidates.filter(({ cost }) => cost <= candidates[0]!.cost + MAX_DETOUR + evaluator.profile.tokenCost);
  }

  /** A candidate's cost with the other cars counted. */
  cost(car: number, candidate: Pick<Candidate, 'path' | 'cost'>): number {
    return (
      candidate.cost +
      this.net(this.trafficCost(this.race, car, this.neighbours(car)[0], candidate, this.style.replies))
    );
  }

  /** What the other cars add to the cost of standing where the car does in `imagined`. */
  costOfStanding(imagined: DeltaRace, car: number): number {
    return this.net(this.replyCost(imagined, car, this.neighbours(car)[0], this.style.replies));
  }

  /** The cost of a car's best move if a rival is made to move first. */
  costAfterNaming(car: number, rival: number): number {
    const trafficCost = this.bestMove(this.race, rival, car, Math.max(1, this.style.replies));
    return this.candidates(this.race, car)[0]!.cost + this.net(swapped(trafficCost));
  }

  /** For the moves that are only imagined, of which there are too many to search afresh. */
  private evaluator(car: number): Evaluator {
    this.evaluators[car] ??= new Evaluator(this.race, car, this.style.horizon, RISK_NEUTRAL);
    return this.evaluators[car];
  }

  private net([own, theirs]: TrafficCost): number {
    return own - this.aggression * theirs;
  }

  private trafficCost(
    imagined: DeltaRace,
    car: number,
    rival: number | undefined,
    candidate: Pick<Candidate, 'path' | 'cost'>,
    replies: number,
  ): TrafficCost {
    const { path } = candidate;
    const hits = hitsOf(imagined, car, path);
    if (hits.length === 0 && (path.stop || replies === 0)) return NO_COST;
    const after = movedTo(imagined, car, path, imagined.cars[car]!.gear);
    return hits.length > 0 ? this.ramCost(after, car, candidate, hits) : this.replyCost(after, car, rival, replies);
  }

  private bestMove(imagined: DeltaRace, car: number, rival: number, replies: number): TrafficCost {
    const candidates = this.candidates(imagined, car, this.evaluator(car));
    let best: TrafficCost | undefined;
    let followed = 0;
    for (const candidate of candidates) {
      // A template's tested and untested candidates share a path, and the cheaper comes first.
      if (candidates.find(({ path }) => path === candidate.path) !== candidate) continue;
      if (replies > 0 && followed++ >= BREADTH && hitsOf(imagined, car, candidate.path).length === 0) continue;
      const [own, theirs] = this.trafficCost(imagined, car, rival, candidate, replies);
      const trafficCost: TrafficCost = [own + candidate.cost - candidates[0]!.cost, theirs];
      if (!best || this.net(trafficCost) < this.net(best)) best = trafficCost;
    }
    return best!;
  }

  /** Whichever of two cars moves next does its best. Either is as likely to hold the order in a new sub-phase. */
  private replyCost(now: DeltaRace, car: number, rival: number | undefined, replies: number): TrafficCost {
    if (rival === undefined || replies === 0) return NO_COST;
    const pair = [car, rival];
    const ready = (imagined: DeltaRace): number[] =>
      pair.filter((who) => imagined.order.includes(who) && canMove(imagined, who, imagined.phase));
    let imagined = now;
    if (ready(imagined).length === 0) imagined = { ...imagined, phase: imagined.phase + 1, order: pair };
    if (ready(imagined).length === 0) {
      const cruising = (who: number): number =>
        Math.min(imagined.cars[who]!.gear + 1, this.evaluator(who).profile.cruiseGear);
      imagined = pair.reduce((next, who) => withCar(next, who, { gear: cruising(who) }), { ...imagined, phase: 1 });
    }
    const costs = ready(imagined).map((who) =>
      who === car
        ? this.bestMove(imagined, car, rival, replies - 1)
        : swapped(this.bestMove(imagined, rival, car, replies - 1)),
    );
    const mean = (side: 0 | 1): number =>
      (REPLY_WEIGHT * costs.reduce((sum, trafficCost) => sum + trafficCost[side], 0)) / costs.length;
    return [mean(0), mean(1)];
  }

  private ramCost(
    imagined: DeltaRace,
    car: number,
    { path, cost }: Pick<Candidate, 'path' | 'cost'>,
    hits: readonly Hit[],
  ): TrafficCost {
    const evaluator = this.evaluator(car);
    const { gear } = imagined.cars[car]!;
    const spun = path.stop ? cost : Math.max(cost, evaluator.spinCost(path, gear, imagined.phase + 1));
    let [own, theirs] = [
      this.style.playsToWin ? EARLY_RAM_COST * Math.min(1, evaluator.toFinish(cost) / ENDGAME) : 0,
      0,
    ];
    hits.forEach(({ car: struck, run }, index) => {
      const chances = contest(evaluator.profile.ram, profileOf(this.race, struck).ram);
      const tokens = ramTokens(ramKind({ heading: run.heading, gear }, imagined.cars[struck]!));
      const displacement = (tied: boolean): Displacement =>
        displaceStruckCar(imagined, car, path, hits.slice(index), tied);
      const { aggression } = this;
      const [won, tied, lost] =
        aggression > 0
          ? this.victimLosses(imagined, struck, displacement(false), displacement(true), tokens)
          : [0, 0, 0];
      const dented = spun + tokens * evaluator.profile.tokenCost;
      const mean = chances.success * won + chances.partial * tied + chances.fail * lost;
      own +=
        this.riskModel(car).weigh(
          chances,
          cost - aggression * won,
          cost - aggression * tied,
          dented - aggression * lost,
        ) -
        cost +
        aggression * mean;
      theirs += mean;
    });
    return [own, theirs];
  }

  /** What a struck car loses if the rammer wins, ties and loses. A shunt can be a gain. */
  private victimLosses(
    imagined: DeltaRace,
    struck: number,
    ifDecided: Displacement,
    ifTied: Displacement,
    tokens: number,
  ): [number, number, number] {
    const evaluator = this.evaluator(struck);
    const them = imagined.cars[struck]!;
    const phase = Math.min(TOP_GEAR + 1, nextPhase(imagined, struck));
    const before = evaluator.costAt(them, them.gear, phase);
    const loss = (cost: number): number => (Math.max(cost, before) < UNREACHABLE / 2 ? cost - before : 0);
    return [
      loss(evaluator.spinCost(ifDecided.pushes[0]!, them.gear, phase) + tokens * evaluator.profile.tokenCost),
      loss(evaluator.costAt(ifTied.pushes[0]!, ifTied.gear, phase)),
      loss(evaluator.costAt(ifDecided.pushes[0]!, them.gear, phase)),
    ];
  }
}
