import { byCaution } from '@hairpin/shared/bots/cautious';
import { defaultOrders } from '@hairpin/shared/engine/planning';
import { followPlan } from '@hairpin/shared/engine/plans';
import { gameOf, prompts } from '@hairpin/shared/games/play';
import type { Prompt } from '@hairpin/shared/games/types';
import type { Messages, Reply } from '@hairpin/shared/protocol/messages';
import type { Autopilot, Hold, Seat } from '@hairpin/shared/protocol/room';
import { noticeText } from '@hairpin/shared/text/en/notices';
import { clockOf, seatOfCar } from '../record/seats';
import type { Table } from '../room-actor';
import { DONE } from '../state/outcome';
import { Countdown } from './countdown';
import type { RunningRace } from './room-race';

const GRACE_SECONDS = 60;
const TIMEOUTS_TO_AUTOPILOT = 2;
/** How often an answer is tried as it is. After that a plan is dropped, and any other gives way to slowing down. */
const TRIES = 2;
const LONGEST_RETRY_SECONDS = 60;

/** One open prompt. */
interface Wait {
  readonly serial: number;
  readonly seconds: number;
  readonly clock: Countdown;
  /** A bot's pause before it moves. */
  pause?: Countdown;
  /** An answer is on its way to the queue, or has failed and is waiting to be tried again. */
  answering: boolean;
  failures: number;
  retry?: NodeJS.Timeout;
}

/** An answer that the server gives for a car. */
interface Answer {
  readonly choose: () => string | Promise<string>;
  readonly by?: 'bot' | 'order';
  /** The seat whose clock ran out. */
  readonly late?: Seat;
}

/** Sees that every prompt of one race is answered: by a plan, a standing order, its player or, failing those, a bot. */
export class Turns {
  /** Set once nobody wants to watch the bots finish. */
  hurry = false;
  private readonly waits = new Map<number, Wait>();
  private readonly graces = new Map<number, Countdown>();
  private readonly timeouts = new Map<number, number>();

  constructor(
    private readonly table: Table,
    public running: RunningRace,
  ) {}

  /** Bots still answer while the race is `empty`, so that it comes to rest on a person's move. */
  get hold(): Hold {
    const { room, company } = this.table;
    if (this.running.race.ended) return '';
    if (room.paused) return 'paused';
    let needed = false;
    for (let car = 0; car < room.field.length; car++) {
      const seat = seatOfCar(room, car);
      if (!seat?.owner) continue;
      if (company.isPlaying(seat.owner)) return '';
      needed ||= this.running.race.cars[car]!.status === 'running' && room.autopilot[seat.id] !== 'host';
    }
    return needed ? 'empty' : '';
  }

  /** Whether the race is moving on with nobody's help. */
  get busy(): boolean {
    return [...this.waits.values()].some(({ answering, pause }) => answering || pause?.running);
  }

  autopilot(car: number): Autopilot {
    const { room, company } = this.table;
    const seat = seatOfCar(room, car);
    if (!seat?.owner || this.running.race.ended) return '';
    const away = this.graces.get(car)?.left === 0 && !company.isPlaying(seat.owner) && clockOf(room) > 0;
    return room.autopilot[seat.id] ?? (away ? 'away' : '');
  }

  graceUntil(car: number): number {
    const grace = this.graces.get(car);
    return grace?.running ? Date.now() + grace.left : 0;
  }

  clocks(): Messages['clocks'] {
    const timed = [...this.waits].filter(([, wait]) => wait.seconds > 0);
    return Object.fromEntries(timed.map(([car, wait]) => [car, wait.clock.left]));
  }

  /** The player is attending again. */
  heardFrom(car: number): void {
    this.timeouts.delete(car);
  }

  /** Gives a player who has just taken their car back a whole clock. */
  restart(car: number): void {
    this.heardFrom(car);
    this.end(car);
  }

  /** Starts and stops clocks and bots to suit the room as it now is. Returns whether a grace started or stopped. */
  review(): boolean {
    const { race } = this.running;
    const { hold, room } = this.table;
    const open = prompts(race);
    const seconds = clockOf(room);
    let graceChanged = false;
    for (const [car, wait] of this.waits) {
      if (wait.serial === race.serial && wait.seconds === seconds && open.some((prompt) => prompt.car === car))
        continue;
      graceChanged ||= this.graces.get(car)?.running ?? false;
      this.end(car);
    }
    for (const prompt of open) {
      let wait = this.waits.get(prompt.car);
      if (!wait) {
        wait = {
          serial: race.serial,
          seconds,
          clock: new Countdown(seconds * this.table.services.config.second),
          answering: false,
          failures: 0,
        };
        this.waits.set(prompt.car, wait);
      }
      const hadGrace = this.graces.get(prompt.car)?.running ?? false;
      this.attend(prompt, wait, hold);
      graceChanged ||= hadGrace !== (this.graces.get(prompt.car)?.running ?? false);
    }
    return graceChanged;
  }

  stop(): void {
    for (const car of this.waits.keys()) this.end(car);
  }

  private end(car: number): void {
    this.keepOnly(car, undefined);
    clearTimeout(this.waits.get(car)?.retry);
    this.waits.delete(car);
  }

  private keepOnly(car: number, kept: Countdown | undefined): void {
    const wait = this.waits.get(car);
    for (const countdown of [wait?.clock, wait?.pause, this.graces.get(car)]) if (countdown !== kept) countdown?.stop();
  }

  private attend(prompt: Prompt, wait: Wait, hold: Hold): void {
    const { car } = prompt;
    const { room, company, services } = this.table;
    const seat = seatOfCar(room, car);
    const run = (countdown?: Countdown, atZero?: () => void): void => {
      this.keepOnly(car, countdown);
      if (atZero) countdown?.start(atZero);
    };
    if (wait.answering || hold === 'paused' || hold === 'storage') run();
    else if (!seat?.owner || (!hold && this.autopilot(car))) {
      wait.pause ??= new Countdown(this.hurry ? 0 : this.botPause(prompt));
      run(wait.pause, () => this.askBot(prompt, wait, seat));
    } else if (this.answerAhead(prompt, wait, seat) || hold || wait.seconds === 0) run();
    else if (company.isPlaying(seat.owner)) run(wait.clock, () => this.askBot(prompt, wait, seat, seat));
    else {
      if (!this.graces.has(car)) this.graces.set(car, new Countdown(GRACE_SECONDS * services.config.second));
      run(this.graces.get(car), () => this.table.refresh());
    }
  }

  /** Uneven, like a person's, and short for the small questions. */
  private botPause(prompt: Prompt): number {
    const weight = gameOf(this.running.race).planning.plans(prompt) ? 1 : 0.5;
    return this.table.services.config.botPace * weight * (0.7 + 0.6 * Math.random());
  }

  /** Plays what the player decided beforehand, if anything. */
  private answerAhead(prompt: Prompt, wait: Wait, seat: Seat): boolean {
    try {
      const answer = this.fromPlan(prompt, wait, seat) ?? this.fromOrders(prompt, seat);
      if (answer) void this.answer(prompt, wait, answer);
      return answer !== undefined;
    } catch (err) {
      this.table.services.config.log.error({ err }, 'A plan or a standing order could not be read');
      return false;
    }
  }

  private fromPlan(prompt: Prompt, wait: Wait, seat: Seat): Answer | undefined {
    const { race, plans } = this.running;
    const planned = followPlan(gameOf(race), race, prompt, plans.get(prompt.car) ?? []);
    if (!planned) return undefined;
    if ('choice' in planned && wait.failures < TRIES) {
      this.heardFrom(prompt.car);
      return { choose: () => planned.choice };
    }
    this.dropPlan(prompt.car, seat, 'dropped' in planned ? planned.dropped : 'failed');
    return undefined;
  }

  /** A broken plan is kept until its player is here to be told. */
  private dropPlan(car: number, { owner, name }: Seat, why: 'displaced' | 'blocked' | 'failed'): void {
    const { table } = this;
    const broken = this.running.plans.get(car);
    if (!table.company.isPlaying(owner)) return;
    void table.enqueue(async () => {
      if (this.running.plans.get(car) !== broken || this.running.race.ended) return;
      await table.commit({ plans: [{ race: this.running.record.number, car, moves: [] }] }, true);
      table.company.tell(owner, 'notice', noticeText(`plan-${why}`, { name }));
    });
  }

  private fromOrders(prompt: Prompt, seat: Seat): Answer | undefined {
    const { race } = this.running;
    const { planning } = gameOf(race);
    const choice = planning.byOrder(race, prompt, this.table.room.orders[seat.id] ?? defaultOrders(planning.orders));
    return choice === undefined ? undefined : { choose: () => choice, by: 'order' };
  }

  private askBot(prompt: Prompt, wait: Wait, seat: Seat | undefined, late?: Seat): Promise<void> {
    const { race, record } = this.running;
    const { workers } = this.table.services;
    const choose = (): Promise<string> => workers.botChoice(record.trackId, race, prompt.car, seat?.bot || 'normal');
    return this.answer(prompt, wait, { choose, late, ...(seat?.owner && { by: 'bot' }) });
  }

  /** Whatever goes wrong, the prompt is taken up again, so that no fault stops a car for good. */
  private async answer(prompt: Prompt, wait: Wait, answer: Answer): Promise<void> {
    const { table } = this;
    const { log, second } = table.services.config;
    wait.answering = true;
    try {
      const choice =
        wait.failures < TRIES
          ? await answer.choose()
          : byCaution(prompt)[(wait.failures - TRIES) % prompt.choices.length]!;
      const reply = await table.enqueue(() => this.play(prompt.car, wait, choice, answer));
      // A room that cannot save starts all of its prompts afresh once it can.
      if (!reply.ok && reply.code !== 'unavailable') throw new Error(reply.reason);
    } catch (err) {
      if (this.waits.get(prompt.car) !== wait) return;
      log.error({ err }, 'An automatic answer failed');
      const seconds = Math.min(++wait.failures, LONGEST_RETRY_SECONDS);
      wait.retry = setTimeout(() => {
        wait.answering = false;
        table.refresh();
      }, seconds * second);
    }
  }

  private async play(car: number, wait: Wait, choice: string, { by, late }: Answer): Promise<Reply> {
    const { table } = this;
    if (this.waits.get(car) !== wait) return DONE;
    if (table.hold === 'paused' || table.hold === 'storage') {
      wait.answering = false;
      return DONE;
    }
    const timeouts = late ? (this.timeouts.get(car) ?? 0) + 1 : 0;
    const { room } = table;
    const taken = late && timeouts >= TIMEOUTS_TO_AUTOPILOT;
    const change = taken ? { room: { ...room, autopilot: { ...room.autopilot, [late.id]: 'timeouts' as const } } } : {};
    const reply = await table.play({ type: 'choose', car, serial: wait.serial, choice, ...(by && { by }) }, change);
    if (!reply.ok || !late) return reply;
    this.timeouts.set(car, timeouts);
    const next = taken ? 'A bot drives until you take the car back.' : 'A bot made that move.';
    table.company.tell(late.owner, 'notice', `${late.name} ran out of time. ${next}`);
    return reply;
  }
}
