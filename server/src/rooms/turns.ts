import { followPlan } from '@hairpin/shared/games/plans';
import { prompts } from '@hairpin/shared/games/play';
import { gameOf } from '@hairpin/shared/games/rules';
import type { Prompt } from '@hairpin/shared/games/types';
import type { Messages } from '@hairpin/shared/protocol/messages';
import type { Autopilot, Hold, Seat } from '@hairpin/shared/protocol/room';
import type { PlannedMove } from '@hairpin/shared/race/planning';
import { Countdown } from './countdown';
import type { RunningRace } from './running-race';
import { clockOf, seatOfCar } from './seats';
import type { Table } from './table';

const GRACE_SECONDS = 60;
const TIMEOUTS_TO_AUTOPILOT = 2;
const RETRY_MS = 1000;

/** One open prompt. */
interface Wait {
  readonly serial: number;
  readonly seconds: number;
  readonly clock: Countdown;
  /** A bot's pause before it moves. */
  pause?: Countdown;
  /** An answer is on its way to the queue. */
  answering: boolean;
}

/** Sees that every prompt of one race is answered: by a plan, a standing order, its player or, failing those, a bot. */
export class Turns {
  /** By car. */
  readonly plans: Record<number, readonly PlannedMove[]> = {};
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
      run(wait.pause, () => this.askBot(car, wait, seat));
    } else if (this.answerAhead(prompt, wait, seat) || hold || wait.seconds === 0) run();
    else if (company.isPlaying(seat.owner)) run(wait.clock, () => this.askBot(car, wait, seat, true));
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
    const { race } = this.running;
    const { car } = prompt;
    const { room, company } = this.table;
    const plan = this.plans[car] ?? [];
    const planned = followPlan(race, prompt, plan);
    if (planned) {
      const moves = 'choice' in planned ? plan.slice(1) : [];
      this.plans[car] = moves;
      company.tell(seat.owner, 'planned', { car, moves });
      if ('dropped' in planned)
        company.tell(seat.owner, 'notice', `${seat.name}’s plan was dropped: ${planned.dropped}.`);
      else this.heardFrom(car);
    }
    const { planning } = gameOf(race);
    const orders = room.orders[seat.id] ?? planning.orders.filter((order) => order.byDefault).map(({ id }) => id);
    const choice = planned && 'choice' in planned ? planned.choice : planning.byOrder(race, prompt, orders);
    if (choice === undefined) return false;
    wait.answering = true;
    void this.answer(car, wait, choice);
    return true;
  }

  private async askBot(car: number, wait: Wait, seat: Seat | undefined, timedOut = false): Promise<void> {
    const { services } = this.table;
    const { race, record } = this.running;
    wait.answering = true;
    try {
      const choice = await services.workers.botChoice(record.trackId, race, car, seat?.bot || 'normal');
      await this.answer(car, wait, choice, timedOut ? seat : undefined);
    } catch (err) {
      if (this.waits.get(car) !== wait) return;
      services.config.log.error({ err }, 'A bot could not choose');
      wait.pause = new Countdown(RETRY_MS);
      wait.pause.start(() => this.askBot(car, wait, seat, timedOut));
    }
  }

  private async answer(car: number, wait: Wait, choice: string, late?: Seat): Promise<void> {
    const { table } = this;
    await table.enqueue(async () => {
      if (this.waits.get(car) !== wait) return;
      if (table.hold === 'paused' || table.hold === 'storage') {
        wait.answering = false;
        return;
      }
      const timeouts = late ? (this.timeouts.get(car) ?? 0) + 1 : 0;
      const { room } = table;
      const taken = late && timeouts >= TIMEOUTS_TO_AUTOPILOT;
      const change = taken
        ? { room: { ...room, autopilot: { ...room.autopilot, [late.id]: 'timeouts' as const } } }
        : {};
      const reply = await table.play({ type: 'choose', car, serial: wait.serial, choice }, change);
      if (!reply.ok) throw new Error(`An answer made for a car was refused: ${reply.reason}`);
      if (!late) return;
      this.timeouts.set(car, timeouts);
      const next = taken ? 'A bot drives until you take the car back.' : 'A bot made that move.';
      table.company.tell(late.owner, 'notice', `${late.name} ran out of time. ${next}`);
    });
  }
}
