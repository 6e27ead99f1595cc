import type { Messages, Reply } from '@hairpin/shared/protocol/messages';
import { refuse } from '@hairpin/shared/refusal';
import { StaleLease } from '../store/commits';
import { touchRoom } from '../store/queries/rooms';
import type { Change, Lease, Member, RoomRecord } from '../store/schema/records';
import { ActingHost } from './acting-host';
import { whyShutOut } from './admission/access';
import { AutoPlayer } from './auto-player';
import { Chat } from './chat';
import { upgradeRaces } from './commands/moves';
import { affectsPlay, arrivalTasks, departureTasks, raceNotices } from './commands/presence';
import { type Loaded, load } from './load';
import type { RoomRace } from './race/room-race';
import { holdOf } from './race/situation';
import type { RoomServices } from './services';
import { type Connection, Connections } from './state/connections';
import { notify, type Outcome, type Task } from './state/outcome';
import { latestRace, type RoomState } from './state/room-state';
import { type Channel, Outbox } from './views/outbox';

const RECOVERY_MS = 1000;

const DONE: Reply = { ok: true };
const NOT_SAVED = refuse('unavailable.save');
const CLOSING = refuse('unavailable.closing');
const FAULT = refuse('fault');

/**
 * A room in memory, which is a cache of the database. It runs one task at a time: it hands the task the room's state,
 * commits the change that comes back, and only then updates that state and tells anyone.
 */
export class RoomActor {
  readonly chat: Chat;
  private room!: RoomRecord;
  private members!: Map<string, Member>;
  private races!: readonly RoomRace[];
  private readonly connections = new Connections();
  private readonly outbox: Outbox;
  private readonly actingHost: ActingHost;
  private readonly autoPlayer: AutoPlayer;
  private queue: Promise<unknown> = Promise.resolve();
  private recovery: NodeJS.Timeout | undefined;
  private open = true;

  constructor(
    private readonly services: RoomServices,
    readonly lease: Lease,
    private readonly channel: Channel,
    loaded: Loaded,
  ) {
    this.chat = new Chat(services, lease, channel.broadcast, loaded.chat);
    this.outbox = new Outbox(channel, this.connections);
    this.actingHost = new ActingHost(services.timing.second, () => this.refresh());
    this.autoPlayer = new AutoPlayer(services, this.submit.bind(this), () => this.updateSchedulers());
    this.adopt(loaded);
  }

  get state(): RoomState {
    const { room, members, races, connections } = this;
    const [standIn, storageDown] = [this.actingHost.standIn, this.recovery !== undefined];
    return { id: this.lease.id, room, members, races, connections, standIn, storageDown, chat: this.chat.lines };
  }

  get closed(): boolean {
    return !this.open;
  }

  /** Sets the room going, once it has been loaded. */
  start(): Promise<Reply> {
    return this.enqueue(() => this.resume());
  }

  /** Runs a task after all earlier ones. */
  submit(task: Task): Promise<Reply> {
    return this.enqueue(() => this.run(task));
  }

  /** Runs a task that changes nothing, at once. */
  query(task: Task): Promise<Reply> {
    return this.run(task);
  }

  connect(connection: Connection): void {
    // The host may have acted between the visitor's being let in and their socket's opening.
    if (this.dropIfShutOut(connection)) return;
    this.connections.add(connection);
    this.outbox.greet(this.state, connection, raceNotices(this.state, connection));
    this.presenceChanged(connection, arrivalTasks(this.state, connection));
  }

  disconnect(connection: Connection): void {
    if (this.connections.delete(connection) && this.open)
      this.presenceChanged(connection, departureTasks(this.state, connection));
  }

  /** Ends this copy once the tasks in hand are stored. Pages join again, wherever the room is next loaded. */
  async stop(): Promise<void> {
    await this.enqueue(async () => this.close() ?? DONE);
  }

  /** A fault in a job becomes a refusal, and goes no further. */
  private enqueue(job: () => Promise<Reply>): Promise<Reply> {
    const reply = this.queue
      .then(() => (this.open ? job() : CLOSING))
      .catch((err) => {
        this.services.config.log.error({ err }, 'A room task failed');
        return FAULT;
      });
    this.queue = reply;
    return reply;
  }

  private async run(task: Task): Promise<Reply> {
    const result = task(this.state);
    // A query's answer must go out before anything else can change the room.
    const outcome = result instanceof Promise ? await result : result;
    if ('ok' in outcome) return outcome;
    if (outcome.change && !(await this.commit(outcome.change))) return this.open ? NOT_SAVED : CLOSING;
    this.carryOut(outcome);
    return outcome.next ? this.run(outcome.next) : (outcome.reply ?? DONE);
  }

  private async commit(change: Change): Promise<boolean> {
    if (this.recovery) return false;
    try {
      await this.services.commits.write(this.lease, change);
      return true;
    } catch (err) {
      if (err instanceof StaleLease) this.close();
      else {
        this.services.config.log.error({ err }, 'The database refused a write');
        this.recoverSoon();
        this.refresh();
      }
      return false;
    }
  }

  private carryOut({ change = {}, silent, played, effects = [] }: Outcome): void {
    this.room = change.room ?? this.room;
    for (const member of change.members ?? []) this.members.set(member.id, member);
    for (const id of change.forget ?? []) this.members.delete(id);
    if (change.room || change.forget) this.dropShutOut();
    if (played) {
      const { race, proposal } = played;
      race.accept(proposal);
      if (!this.races.includes(race)) this.races = [...this.races.filter((other) => !other.race.ended), race];
      this.outbox.step(race, proposal);
    }
    for (const plan of change.plans ?? []) {
      const race = this.races.find(({ number }) => number === plan.race)!;
      race.keepPlan(plan);
      this.outbox.plan(this.state, race, plan);
    }
    for (const effect of effects) if (effect.type === 'signal') effect.race.scheduler.receive(effect.signal);
    if ((change.room || change.members) && !silent) this.refresh();
    else if (played || change.plans) this.updateSchedulers();
    for (const effect of effects) {
      // After the answer to this task has gone out.
      if (effect.type === 'close') setImmediate(() => this.close(effect.reason));
      else this.outbox.effect(this.state, effect);
    }
  }

  /** Brings everything that depends on the room and on who is here up to date. */
  private refresh(): void {
    if (!this.open) return;
    const appointed = this.actingHost.update(this.state);
    const { state } = this;
    if (appointed) this.outbox.effect(state, notify(appointed, { code: 'standing-in' }));
    this.autoPlayer.update(state);
    this.outbox.views(state);
  }

  /** A plain move changes nothing in the room, so it costs each client one message. */
  private updateSchedulers(): void {
    if (!this.open) return;
    const { state } = this;
    if (this.autoPlayer.update(state) || holdOf(state, latestRace(state))) this.refresh();
  }

  private presenceChanged(connection: Connection, tasks: readonly Task[]): void {
    for (const task of tasks) void this.submit(task);
    if (affectsPlay(this.state, connection)) this.refresh();
    else this.channel.publishSoon();
  }

  private dropIfShutOut(connection: Connection): boolean {
    const reason = whyShutOut(this.room, this.members.get(connection.person));
    if (!reason) return false;
    this.connections.delete(connection);
    connection.send('closed', reason);
    connection.close();
    return true;
  }

  private dropShutOut(): void {
    for (const connection of this.connections.all()) this.dropIfShutOut(connection);
  }

  /** Sends everyone away: for good if there is a reason, and otherwise to join again. */
  private close(reason?: Messages['closed']): undefined {
    if (!this.open) return;
    this.open = false;
    for (const { scheduler } of this.races) scheduler.reset();
    this.autoPlayer.stop();
    this.actingHost.stop();
    clearTimeout(this.recovery);
    if (reason) this.channel.broadcast('closed', reason);
    this.channel.close();
  }

  /** A failed commit may have landed all the same, so only the database can say where the race stands. */
  private recoverSoon(): undefined {
    if (this.open) this.recovery = setTimeout(() => void this.enqueue(() => this.recover()), RECOVERY_MS);
  }

  private async recover(): Promise<Reply> {
    const shown = latestRace(this.state);
    try {
      if (!(await touchRoom(this.services.db, this.lease))) return this.close() ?? CLOSING;
      this.adopt(await load(this.services, this.lease.id, this.races));
    } catch {
      return this.recoverSoon() ?? NOT_SAVED;
    }
    this.recovery = undefined;
    this.dropShutOut();
    const stored = latestRace(this.state);
    if (stored && stored.number === shown?.number) this.channel.broadcast('race', stored.since(shown.stepCount));
    return this.resume();
  }

  private async resume(): Promise<Reply> {
    const reply = await this.run(upgradeRaces);
    this.refresh();
    return reply;
  }

  private adopt({ room, members, races }: Loaded): void {
    for (const { scheduler } of this.races ?? []) scheduler.reset();
    this.room = room;
    this.members = new Map(members.map((member) => [member.id, member]));
    this.races = races;
  }
}
