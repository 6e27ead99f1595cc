import { byCaution } from '@hairpin/shared/bots/cautious';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { followPlan } from '@hairpin/shared/engine/follow-plan';
import { defaultOrders, type PlannedMove } from '@hairpin/shared/engine/planning';
import { gameOf } from '@hairpin/shared/games/play';
import type { Prompt } from '@hairpin/shared/games/types';
import type { Messages } from '@hairpin/shared/protocol/messages';
import type { Autopilot, Hold, Seat } from '@hairpin/shared/protocol/room';
import { clockOf } from '../record/seats';
import { Countdown } from './countdown';
import { holdOf, isStopped, type RaceFacts, type RoomFacts, seatOfCar } from './situation';

const GRACE_SECONDS = 60;
const TIMEOUTS_TO_AUTOPILOT = 2;
/** How often an answer is tried as it is. After that a plan is dropped, and any other gives way to slowing down. */
const TRIES = 2;
const LONGEST_RETRY_SECONDS = 60;

/** The scheduler's only sources of time and chance. */
export interface Timing {
  /** In milliseconds, from any start. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  /** Milliseconds in a second of the room's clocks. */
  readonly second: number;
  /** How long a bot takes over a move, on average, in milliseconds. */
  readonly botPace: number;
}

/** An answer for the server to give for a car: a choice that is known, or the level of the bot to ask for one. */
export interface AutomaticAnswer {
  readonly type: 'answer';
  readonly car: number;
  readonly serial: number;
  readonly source: { readonly choice: string } | { readonly level: BotLevel };
  readonly by?: 'bot' | 'order';
  /** The seat whose clock ran out. */
  readonly late?: Seat;
}

export interface DroppedPlan {
  readonly type: 'drop-plan';
  readonly car: number;
  readonly seat: Seat;
  readonly plan: readonly PlannedMove[];
  readonly why: 'displaced' | 'blocked' | 'failed';
}

/** What the scheduler wants done. */
export type Job = AutomaticAnswer | DroppedPlan | { readonly type: 'log-fault'; readonly err: unknown };

/** What the scheduler is told, since it cannot see it in the race or the room. */
export type Signal =
  | {
      readonly type: 'attended' | 'taken-back' | 'timed-out' | 'answer-put-off' | 'answer-failed';
      readonly car: number;
    }
  /** Nobody wants to watch the bots finish. */
  | { readonly type: 'hurry' };

/** One open prompt. */
interface Wait {
  readonly serial: number;
  readonly seconds: number;
  readonly clock: Countdown;
  /** A bot's pause before it moves. */
  pause?: Countdown;
  /** The answer that is on its way to the room's queue, or has failed and waits for `retry`. */
  answer?: AutomaticAnswer;
  retry?: Countdown;
  failures: number;
}

/** What one update reads, and the jobs that it has found. */
interface UpdateContext {
  readonly facts: RaceFacts;
  readonly around: RoomFacts;
  readonly hold: Hold;
  readonly jobs: Job[];
}

/**
 * Decides who answers each prompt of one race, and when: a plan, a standing order, its player within the clock or the
 * grace or, failing those, a bot. It sets no timer and calls nothing. Its owner does the jobs, and updates it
 * after each change and at `wakeIn`.
 */
export class PromptScheduler {
  private readonly waits = new Map<number, Wait>();
  /** By car: how much longer the race will wait, in all, for a player who is not connected. */
  private readonly graces = new Map<number, Countdown>();
  /** By car: how many clocks have run out in a row. */
  private readonly timeouts = new Map<number, number>();
  private hurry = false;

  constructor(private readonly timing: Timing) {}

  /** Whether the race is moving on with nobody's help. */
  get busy(): boolean {
    return [...this.waits.values()].some(({ answer, pause }) => answer || pause?.running);
  }

  /** Milliseconds until the next countdown ends, or `Infinity` if none is running. */
  get wakeIn(): number {
    let soonest = Infinity;
    for (const car of this.waits.keys())
      for (const countdown of this.countdownsOf(car))
        if (countdown?.running) soonest = Math.min(soonest, countdown.left);
    return soonest;
  }

  /** Milliseconds left, by car. */
  get clocks(): Messages['clocks'] {
    const timed = [...this.waits].filter(([, wait]) => wait.seconds > 0);
    return Object.fromEntries(timed.map(([car, wait]) => [car, Math.round(wait.clock.left)]));
  }

  /** Milliseconds left, if the race is waiting for this car's player to connect. */
  graceLeft(car: number): number | undefined {
    const grace = this.graces.get(car);
    return grace?.running ? Math.round(grace.left) : undefined;
  }

  autopilot(facts: RaceFacts, { room, connections }: RoomFacts, car: number): Autopilot {
    const seat = seatOfCar(room, facts, car);
    if (!seat?.owner || facts.race.ended) return '';
    const away = this.graces.get(car)?.left === 0 && !connections.isHereToPlay(seat.owner) && clockOf(room) > 0;
    return room.autopilot[seat.id] ?? (away ? 'away' : '');
  }

  /** False once the prompt has been answered some other way, or has been started afresh. */
  stillWants(answer: AutomaticAnswer): boolean {
    return this.waits.get(answer.car)?.answer === answer;
  }

  /** Whether a bot keeps this car if its clock runs out once more. */
  isOnLastTimeout(car: number): boolean {
    return (this.timeouts.get(car) ?? 0) + 1 >= TIMEOUTS_TO_AUTOPILOT;
  }

  receive(signal: Signal): void {
    if (signal.type === 'hurry') {
      this.hurry = true;
      return;
    }
    const { type, car } = signal;
    const wait = this.waits.get(car);
    if (type === 'attended' || type === 'taken-back') this.timeouts.delete(car);
    // They get a whole clock.
    if (type === 'taken-back') this.end(car);
    if (type === 'timed-out') this.timeouts.set(car, (this.timeouts.get(car) ?? 0) + 1);
    if (type === 'answer-put-off' && wait) wait.answer = undefined;
    if (type === 'answer-failed' && wait) wait.retry = this.seconds(Math.min(++wait.failures, LONGEST_RETRY_SECONDS));
  }

  /** Starts and stops countdowns to suit the race and the room as they now are, and returns what is due. */
  update(facts: RaceFacts, around: RoomFacts): { readonly jobs: readonly Job[]; readonly graceChanged: boolean } {
    const { prompts, race } = facts;
    const context: UpdateContext = { facts, around, hold: holdOf(around, facts), jobs: [] };
    const seconds = clockOf(around.room);
    const gracesBefore = this.runningGraces();
    for (const [car, wait] of this.waits) {
      const same = wait.serial === race.serial && wait.seconds === seconds;
      if (!same || !prompts.some((prompt) => prompt.car === car)) this.end(car);
    }
    for (const prompt of prompts) {
      if (!this.waits.has(prompt.car))
        this.waits.set(prompt.car, { serial: race.serial, seconds, clock: this.seconds(seconds), failures: 0 });
      this.schedule(context, prompt, this.waits.get(prompt.car)!);
    }
    return { jobs: context.jobs, graceChanged: gracesBefore !== this.runningGraces() };
  }

  /** Forgets the open prompts, so that the next update starts them afresh. Graces and timeouts are kept. */
  reset(): void {
    for (const car of this.waits.keys()) this.end(car);
  }

  private schedule(context: UpdateContext, prompt: Prompt, wait: Wait): void {
    const { facts, around, hold } = context;
    const { car } = prompt;
    const seat = seatOfCar(around.room, facts, car);
    const askBot = (late?: Seat): void => {
      const source = { level: seat?.bot || 'normal' };
      this.answer(context, prompt, wait, { source, late, ...(seat?.owner && { by: 'bot' }) });
    };
    if (wait.retry?.left === 0) wait.answer = wait.retry = undefined;

    if (wait.answer || isStopped(hold)) this.runOnly(car, wait.retry);
    else if (!seat?.owner || (!hold && this.autopilot(facts, around, car))) {
      wait.pause ??= this.botPause(facts, prompt);
      this.runOnly(car, wait.pause);
      if (wait.pause.left === 0) askBot();
    } else if (this.answerAhead(context, prompt, wait, seat) || hold || wait.seconds === 0)
      this.runOnly(car, undefined);
    else if (around.connections.isHereToPlay(seat.owner)) {
      this.runOnly(car, wait.clock);
      if (wait.clock.left === 0) askBot(seat);
    } else {
      if (!this.graces.has(car)) this.graces.set(car, this.seconds(GRACE_SECONDS));
      this.runOnly(car, this.graces.get(car));
    }
  }

  /** Plays what the player decided beforehand, if anything: their plan, or else a standing order. */
  private answerAhead(context: UpdateContext, prompt: Prompt, wait: Wait, seat: Seat): boolean {
    try {
      const planned = this.fromPlan(context, prompt, wait, seat);
      const choice = planned ?? this.fromOrders(context, prompt, seat);
      if (choice === undefined) return false;
      this.answer(context, prompt, wait, { source: { choice }, ...(planned === undefined && { by: 'order' }) });
      return true;
    } catch (err) {
      context.jobs.push({ type: 'log-fault', err });
      return false;
    }
  }

  private fromPlan({ facts, around, jobs }: UpdateContext, prompt: Prompt, wait: Wait, seat: Seat): string | undefined {
    const { car } = prompt;
    const plan = facts.plans.get(car) ?? [];
    const planned = followPlan(gameOf(facts.race), facts.race, prompt, plan);
    if (!planned) return undefined;
    if ('choice' in planned && wait.failures < TRIES) {
      this.timeouts.delete(car);
      return planned.choice;
    }
    // A broken plan is kept until its player is here to be told.
    if (around.connections.isHereToPlay(seat.owner))
      jobs.push({ type: 'drop-plan', car, seat, plan, why: 'dropped' in planned ? planned.dropped : 'failed' });
    return undefined;
  }

  private fromOrders({ facts: { race }, around }: UpdateContext, prompt: Prompt, seat: Seat): string | undefined {
    const { planning } = gameOf(race);
    return planning.byOrder(race, prompt, around.room.orders[seat.id] ?? defaultOrders(planning.orders));
  }

  /** An answer that keeps failing gives way to each choice in turn, so that no fault stops a car for good. */
  private answer(
    { jobs }: UpdateContext,
    prompt: Prompt,
    wait: Wait,
    wanted: Pick<AutomaticAnswer, 'source' | 'by' | 'late'>,
  ): void {
    const spare = wait.failures - TRIES;
    const source = spare < 0 ? wanted.source : { choice: byCaution(prompt)[spare % prompt.choices.length]! };
    wait.answer = { type: 'answer', car: prompt.car, serial: wait.serial, ...wanted, source };
    this.runOnly(prompt.car, undefined);
    jobs.push(wait.answer);
  }

  /** Uneven, like a person's, and short for the small questions. */
  private botPause({ race }: RaceFacts, prompt: Prompt): Countdown {
    const { botPace, random, now } = this.timing;
    const weight = gameOf(race).planning.plans(prompt) ? 1 : 0.5;
    return new Countdown(this.hurry ? 0 : botPace * weight * (0.7 + 0.6 * random()), now);
  }

  private seconds(count: number): Countdown {
    return new Countdown(count * this.timing.second, this.timing.now);
  }

  /** A bit for each car. */
  private runningGraces(): number {
    let bits = 0;
    for (const [car, grace] of this.graces) if (grace.running) bits |= 1 << car;
    return bits;
  }

  private countdownsOf(car: number): (Countdown | undefined)[] {
    const wait = this.waits.get(car);
    return [wait?.clock, wait?.pause, wait?.retry, this.graces.get(car)];
  }

  private runOnly(car: number, kept: Countdown | undefined): void {
    for (const countdown of this.countdownsOf(car)) if (countdown !== kept) countdown?.stop();
    kept?.start();
  }

  private end(car: number): void {
    this.runOnly(car, undefined);
    this.waits.delete(car);
  }
}
