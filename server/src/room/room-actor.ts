import type { Intent } from '@hairpin/shared/engine/intent';
import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import type { Messages, Reply } from '@hairpin/shared/protocol/messages';
import type { Hold } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { StaleLease } from '../store/commits';
import type { Change, Lease, Member, PlanRecord, RoomRecord } from '../store/records';
import { touchRoom } from '../store/rooms';
import type { Services } from '../transport/services';
import { Deputy } from './acting-host';
import { shutOut } from './admission/access';
import { Chat } from './chat';
import { type Loaded, load } from './load';
import { Whispers } from './private-views';
import { afterRace } from './race/line-up';
import { Turns } from './race/prompt-scheduler';
import type { RunningRace } from './race/room-race';
import { seatOfCar } from './record/seats';
import { Company } from './state/connections';
import { DONE } from './state/outcome';

const RECOVERY_MS = 1000;

export const NOT_SAVED = refuse('unavailable.save');
const CLOSING = refuse('unavailable.closing');
const FAULT = refuse('fault');

/** How a table reaches everyone in it. */
export interface Wire {
  broadcast<T extends keyof Messages>(type: T, message: Messages[T]): void;
  /** Brings everyone's view of the room up to date. */
  publish(): void;
  /** The same, but gathered up, so that a crowd arriving does not cost its size squared. */
  publishSoon(): void;
  /** Drops every connection and this copy of the room. */
  close(): void;
}

class NotSaved extends Error {}

/** A room in memory: a cache of the database, changed one task at a time and only after each commit. */
export class Table {
  room!: RoomRecord;
  members!: Map<string, Member>;
  /** The current race, or the last one. */
  turns: Turns | undefined;
  readonly company = new Company();
  readonly chat: Chat;
  readonly deputy = new Deputy(this);
  readonly whispers = new Whispers(this);
  closed = false;
  private recovery: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly services: Services,
    readonly lease: Lease,
    readonly wire: Wire,
    loaded: Loaded,
  ) {
    this.chat = new Chat(this, loaded.chat);
    this.adopt(loaded);
  }

  get host(): string {
    return this.deputy.person ?? this.room.host;
  }

  get hold(): Hold {
    return this.recovery ? 'storage' : (this.turns?.hold ?? '');
  }

  /** Runs a task after all earlier ones. A fault in it becomes a refusal, and goes no further. */
  enqueue<T>(task: () => T | Promise<T>): Promise<T | Refusal> {
    const result = this.queue
      .then<T | Refusal>(() => (this.closed ? CLOSING : task()))
      .catch((err) => {
        if (err instanceof NotSaved) return this.closed ? CLOSING : NOT_SAVED;
        this.services.config.log.error({ err }, 'A room task failed');
        return FAULT;
      });
    this.queue = result;
    return result;
  }

  /** For use inside a task. A `quiet` change is one that nobody can see yet. */
  async commit(change: Change, quiet = false): Promise<void> {
    await this.store(change);
    if (change.plans) this.keepPlans(change.plans);
    if (!quiet) this.refresh();
  }

  /** Plays an intent, with any change that belongs in the same commit. For use inside a task. */
  async play(
    intent: Intent,
    along: Change = {},
    running: RunningRace | undefined = this.turns?.running,
  ): Promise<Reply> {
    if (!running) return refuse('no-race');
    const proposal = running.propose(intent);
    if (!proposal.ok) return proposal;
    const { step, race, plans } = proposal;
    const ending = race.ended && afterRace(along.room ?? this.room, race, running.botDriven(intent));
    const change: Change = { ...along, ...ending, ...(plans.length > 0 && { plans }), step };
    await this.store(change);
    running.accept(proposal);
    if (this.turns?.running !== running) this.follow(running);
    // A page learns of a new race from the room, and asks for its start.
    if (step.n > 0) this.wire.broadcast('step', [step.n, step.events]);
    this.keepPlans(plans);
    // With no steps in it, this carries only the seed, which is no longer secret.
    if (race.ended) this.wire.broadcast('race', running.since(step.n + 1));
    // A plain move changes nothing in the room, so it costs each client one message.
    if (change.room || this.turns!.review() || this.hold) this.refresh();
    return DONE;
  }

  /** Takes up what was loaded. A race begun under other rules goes on under these. For use inside a task. */
  async resume(): Promise<Reply> {
    const race = this.turns?.running.race;
    const outdated = race && !race.ended && race.rulesVersion !== RULES_VERSION;
    const reply = outdated ? await this.play({ type: 'upgrade', rulesVersion: RULES_VERSION }) : DONE;
    this.refresh();
    return reply;
  }

  /** Brings everything that depends on the room and on who is here up to date. */
  refresh(): void {
    if (this.closed) return;
    this.deputy.review();
    this.turns?.review();
    this.wire.publish();
    this.whispers.review();
    const clocks = this.turns?.clocks() ?? {};
    if (Object.keys(clocks).length > 0) this.wire.broadcast('clocks', clocks);
  }

  /** Sends everyone away: for good if there is a reason, and otherwise to join again. */
  close(reason?: Messages['closed']): void {
    if (this.closed) return;
    this.closed = true;
    this.turns?.stop();
    this.deputy.stop();
    clearTimeout(this.recovery);
    if (reason) this.wire.broadcast('closed', reason);
    this.wire.close();
  }

  private async store(change: Change): Promise<void> {
    if (this.recovery) throw new NotSaved();
    try {
      await this.services.commits.write(this.lease, change);
    } catch (err) {
      if (err instanceof StaleLease) this.close();
      else {
        this.services.config.log.error({ err }, 'The database refused a write');
        this.recoverSoon();
        this.refresh();
      }
      throw new NotSaved();
    }
    this.room = change.room ?? this.room;
    for (const member of change.members ?? []) this.members.set(member.id, member);
    for (const id of change.forget ?? []) this.members.delete(id);
    if (change.room || change.forget) this.showOut();
  }

  private keepPlans(plans: readonly PlanRecord[]): void {
    this.turns!.running.keepPlans(plans);
    for (const { car, moves } of plans) {
      const seat = seatOfCar(this.room, car);
      if (seat) this.company.tell(seat.owner, 'planned', { car, moves });
    }
  }

  /** Closes the connections of those who may no longer be here. */
  private showOut(): void {
    for (const connection of this.company.all()) {
      const reason = shutOut(this.room, this.members.get(connection.person));
      if (!reason) continue;
      this.company.delete(connection);
      connection.send('closed', reason);
      connection.close();
    }
  }

  /** A failed commit may have landed all the same, so only the database can say where the race stands. */
  private recoverSoon(): void {
    if (this.closed) return;
    this.recovery = setTimeout(() => void this.enqueue(() => this.recover()), RECOVERY_MS);
  }

  private async recover(): Promise<void> {
    const shown = this.turns?.running;
    try {
      if (!(await touchRoom(this.services.db, this.lease))) return this.close();
      this.adopt(await load(this.services, this.lease.id));
    } catch {
      return this.recoverSoon();
    }
    this.recovery = undefined;
    this.showOut();
    const running = this.turns?.running;
    if (running && running.record.number === shown?.record.number)
      this.wire.broadcast('race', running.since(shown.log.length));
    await this.resume();
  }

  private adopt({ room, members, running }: Loaded): void {
    this.room = room;
    this.members = new Map(members.map((member) => [member.id, member]));
    if (running) this.follow(running);
  }

  private follow(running: RunningRace): void {
    this.turns?.stop();
    if (this.turns?.running.record.number === running.record.number) this.turns.running = running;
    else this.turns = new Turns(this, running);
  }
}
