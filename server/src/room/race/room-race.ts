import { hashText, mixSeed, SeededDice } from '@hairpin/shared/dice/seeded';
import type { BotDriven } from '@hairpin/shared/engine/classification';
import { planAfter } from '@hairpin/shared/engine/follow-plan';
import type { Intent } from '@hairpin/shared/engine/intent';
import type { PlannedMove } from '@hairpin/shared/engine/planning';
import { promptsIn } from '@hairpin/shared/engine/play';
import { type Decision, gameOf, openRace, type Runner, runnerFor } from '@hairpin/shared/games/play';
import type { Prompt, Race, Step } from '@hairpin/shared/games/types';
import type { RaceSync } from '@hairpin/shared/protocol/messages';
import type { Refusal } from '@hairpin/shared/refusal';
import type { Track } from '@hairpin/shared/track/track';
import type { PlanRecord, RaceRecord, StepRecord } from '../../store/schema/records';
import type { PromptScheduler } from './prompt-scheduler';
import type { RaceFacts } from './situation';

/** A step that the rules allow, and that counts only once it is stored. */
export interface Proposal {
  readonly ok: true;
  readonly step: StepRecord;
  readonly decision: Decision;
  /** What is left of each plan that this step has played from. */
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

/**
 * One race in a room, with what only the server may know: its dice, its unrevealed choices and its players' plans.
 * It has its own field and scheduler, and shares nothing with the room's other races.
 */
export class RoomRace implements RaceFacts {
  private readonly planned = new Map<number, readonly PlannedMove[]>();
  private unmoved = new Set<number>();
  private drivers: Drivers;
  private readonly dice: SeededDice;
  private readonly runner: Runner;
  /** The dice's position after the last stored step. A proposal that is never stored does not move it. */
  private rolled: number;

  constructor(
    readonly record: RaceRecord,
    readonly field: readonly string[],
    track: Track,
    readonly scheduler: PromptScheduler,
    stored: { readonly steps: readonly Step[]; readonly dice: number } = { steps: [], dice: 0 },
  ) {
    this.dice = new SeededDice(mixSeed(record.secret, record.salts));
    this.rolled = stored.dice;
    this.runner = runnerFor(openRace(record.setup, track), this.dice);
    this.drivers = this.race.cars.map(() => ({ player: false, botLast: false }));
    for (const step of stored.steps) {
      this.runner.append(step);
      this.noteWhoChose(step.intent);
    }
  }

  get number(): number {
    return this.record.number;
  }

  get race(): Race {
    return this.runner.race;
  }

  get prompts(): readonly Prompt[] {
    return this.runner.prompts;
  }

  get stepCount(): number {
    return this.runner.steps.length;
  }

  get plans(): ReadonlyMap<number, readonly PlannedMove[]> {
    return this.planned;
  }

  /** The cars that have not chosen since the race was upgraded to new rules. */
  get unmovedSinceUpgrade(): ReadonlySet<number> {
    return this.unmoved;
  }

  propose(intent: Intent): Proposal | Refusal {
    this.dice.position = this.rolled;
    const decision = this.runner.propose(intent);
    if (!decision.ok) return decision;
    const { events } = decision;
    const waiting = promptsIn(decision).reduce((bits, { car }) => bits | (1 << car), 0);
    const step = { race: this.number, n: this.stepCount, intent, events, dice: this.dice.position, waiting };
    const plans = [...this.planned].flatMap(([car, before]) => {
      const moves = planAfter(gameOf(this.race), this.race, events, car, before);
      return moves === before ? [] : [{ race: step.race, car, moves }];
    });
    return { ok: true, step, decision, plans };
  }

  accept({ step, decision }: Proposal): void {
    this.rolled = step.dice;
    this.runner.accept(step.intent, decision);
    this.noteWhoChose(step.intent);
  }

  keepPlan({ car, moves }: PlanRecord): void {
    if (moves.length > 0) this.planned.set(car, moves);
    else this.planned.delete(car);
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
    const from = have <= this.stepCount ? have : 0;
    const dice = { seedHash: hashText(secret), salts, ...(this.race.ended ? { secret } : {}) };
    return {
      race: number,
      setup,
      trackId,
      dice,
      from,
      steps: this.runner.steps.slice(from).map(({ events }) => events),
    };
  }

  private noteWhoChose(intent: Intent): void {
    this.drivers = driversAfter(this.drivers, intent);
    if (intent.type === 'upgrade') this.unmoved = new Set(this.race.cars.keys());
    else if (intent.type === 'choose' && !intent.by) this.unmoved.delete(intent.car);
  }
}
