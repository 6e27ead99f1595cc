import { hashText, mixSeed, SeededDice } from '@hairpin/shared/dice/seeded';
import type { BotDriven } from '@hairpin/shared/engine/classification';
import type { Intent } from '@hairpin/shared/engine/intent';
import type { PlannedMove } from '@hairpin/shared/engine/planning';
import { planAfter } from '@hairpin/shared/engine/plans';
import { promptsIn } from '@hairpin/shared/engine/play';
import { type Decision, gameOf, openRace, type Runner, runnerFor } from '@hairpin/shared/games/play';
import type { Race, RaceEvent, Step } from '@hairpin/shared/games/types';
import type { RaceSync } from '@hairpin/shared/protocol/messages';
import type { Refusal } from '@hairpin/shared/refusal';
import type { Track } from '@hairpin/shared/track/track';
import type { PlanRecord, RaceRecord, StepRecord } from '../../store/records';

/** A step that the rules allow, and that counts only once it is stored. */
export interface Proposal {
  readonly ok: true;
  readonly step: StepRecord;
  readonly race: Race;
  readonly decision: Decision;
  /** The plans that the step plays from, as it leaves them. */
  readonly plans: readonly PlanRecord[];
}

/** By car: whether its player has made any of its choices, and whether a bot made the latest. */
type Drivers = readonly { readonly player: boolean; readonly botLast: boolean }[];

/** A standing order answers for a player whether they are there or not, so it shows nothing either way. */
function driversAfter(drivers: Drivers, intent: Intent): Drivers {
  if (intent.type !== 'choose' || intent.by === 'order') return drivers;
  const botLast = intent.by === 'bot';
  return drivers.with(intent.car, { player: drivers[intent.car]!.player || !botLast, botLast });
}

/** A race with what only the server may know: its dice, its unrevealed choices and its players' plans. */
export class RunningRace {
  readonly log: (readonly RaceEvent[])[] = [];
  /** By car. */
  readonly plans = new Map<number, readonly PlannedMove[]>();
  /** The cars that have not chosen since the race was upgraded to new rules. */
  unmovedSinceUpgrade = new Set<number>();
  private drivers: Drivers;
  private readonly runner: Runner;
  private readonly dice: SeededDice;

  constructor(
    readonly record: RaceRecord,
    track: Track,
    steps: readonly Step[] = [],
    private rolled = 0,
  ) {
    this.dice = new SeededDice(mixSeed(record.secret, record.salts));
    this.runner = runnerFor(openRace(record.setup, track), this.dice);
    this.drivers = this.race.cars.map(() => ({ player: false, botLast: false }));
    for (const step of steps) {
      this.runner.append(step);
      this.advance(step, this.race);
    }
  }

  get race(): Race {
    return this.runner.race;
  }

  propose(intent: Intent): Proposal | Refusal {
    this.dice.position = this.rolled;
    const decision = this.runner.propose(intent);
    if (!decision.ok) return decision;
    const { events, race } = decision;
    const waiting = promptsIn(decision).reduce((bits, { car }) => bits | (1 << car), 0);
    const step = { race: this.record.number, n: this.log.length, intent, events, dice: this.dice.position, waiting };
    const plans = [...this.plans].flatMap(([car, before]) => {
      const moves = planAfter(gameOf(this.race), this.race, events, car, before);
      return moves === before ? [] : [{ race: step.race, car, moves }];
    });
    return { ok: true, step, race, plans, decision };
  }

  accept({ step, race, decision }: Proposal): void {
    this.runner.accept(step.intent, decision);
    this.rolled = step.dice;
    this.advance(step, race);
  }

  keepPlans(plans: readonly PlanRecord[]): void {
    for (const { car, moves } of plans) {
      if (moves.length > 0) this.plans.set(car, moves);
      else this.plans.delete(car);
    }
  }

  wasDriven(car: number): boolean {
    return this.drivers[car]?.player ?? false;
  }

  /** The players' cars that a bot moved last, counting a step that is about to be stored. */
  botDriven(next?: Intent): BotDriven {
    const drivers = next ? driversAfter(this.drivers, next) : this.drivers;
    return Object.fromEntries(
      drivers.flatMap(({ player, botLast }, car) => (botLast ? [[car, player ? 'finish' : 'throughout']] : [])),
    );
  }

  /** The public record from step `have` on. */
  since(have: number): RaceSync {
    const { number, setup, trackId, secret, salts } = this.record;
    const from = have <= this.log.length ? have : 0;
    const dice = { seedHash: hashText(secret), salts, ...(this.race.ended ? { secret } : {}) };
    return { race: number, setup, trackId, dice, from, steps: this.log.slice(from) };
  }

  private advance(step: Step, race: Race): void {
    this.log.push(step.events);
    const { intent } = step;
    this.drivers = driversAfter(this.drivers, intent);
    if (intent.type === 'upgrade') this.unmovedSinceUpgrade = new Set(race.cars.keys());
    else if (intent.type === 'choose' && !intent.by) this.unmovedSinceUpgrade.delete(intent.car);
  }
}
