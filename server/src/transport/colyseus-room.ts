import { type Client, ClientState, CloseCode, Room } from '@colyseus/core';
import { commandSchema, moveSchema } from '@hairpin/shared/protocol/commands';
import type { Reply } from '@hairpin/shared/protocol/messages';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { outdated } from '../config/page-version';
import type { Visitor } from '../room/admission/access';
import { admit, arrive, depart } from '../room/admission/arrivals';
import { move } from '../room/commands/race';
import { obey } from '../room/dispatch';
import { load, loadRefusal } from '../room/load';
import { Table, type Wire } from '../room/room-actor';
import type { Connection } from '../room/state/connections';
import { makeRoomForSeries } from '../series/wire';
import type { Lease } from '../store/records';
import { claimRoom, touchRoom } from '../store/rooms';
import { Broadcaster } from './broadcaster';
import { check } from './input';
import type { Relay } from './relay';
import type { Services } from './services';
import { RoomState, show } from './state-sync';
import { copyWhatIsSent, socketOf } from './workarounds';

/** Longer than a seat reservation lasts. */
const IDLE_SECONDS = 20;
const HANDSHAKE_MS = 15_000;
const GATHER_MS = 250;
const NEVER = 2 ** 31 - 1;

/** The directory tries again on this. */
export const GONE = refuse('gone');
const TOO_FAST = refuse('busy.messages');

export type Ticket = Pick<Connection, 'person' | 'watchOnly'>;

/** The parts of Colyseus's message loop that its types keep private. */
interface Inbox {
  _onMessage(client: Client, bytes: Buffer): void;
}
interface Counted {
  readonly _numMessagesLastSecond: number;
}

/** The Colyseus side of a room: sockets in and out. What they mean is the table's business. */
export class LiveRoom extends Room<{ state: RoomState; metadata: Relay }> {
  /** Colyseus makes rooms itself, and copies their options, so this is handed over once for the process. */
  static services: Services;

  override autoDispose = false;
  // Patches go out on demand, so an idle room has no timer running.
  override patchRate = NEVER;
  private table: Table | undefined;
  private loading: Promise<Refusal | undefined> = Promise.resolve(GONE);
  private idle: NodeJS.Timeout | undefined;
  private gathering: NodeJS.Timeout | undefined;

  get lease(): Lease | undefined {
    return this.table?.lease;
  }

  override onCreate(): void {
    this.state = new RoomState();
    this.maxMessagesPerSecond = 3 * LiveRoom.services.config.limits.messagesPerSecond;
    if (LiveRoom.services.relay) this.metadata = LiveRoom.services.relay;
    this.guardInbox();
    this.onMessage('move', (client, message) => void this.onMove(client, message));
    this.onMessage('do', (client, message) => this.onCommand(client, message));
    this.onMessage('*', (client) => client.send('refused', refuse('malformed.type')));
    this.closeWhenIdle();
  }

  /** Takes the room over from whichever copy had it at the epoch seen. */
  open(seen: Lease): Promise<Refusal | undefined> {
    this.loading = this.claimAndLoad(seen).then((refusal) => {
      if (refusal) this.shut();
      return refusal;
    });
    return this.loading;
  }

  /** Called through the matchmaker, from any process. */
  async knock(visitor: Visitor): Promise<Reply> {
    const refusal = await this.loading;
    if (refusal || !this.table || this.table.closed) return refusal ?? GONE;
    this.closeWhenIdle();
    return outdated(LiveRoom.services.config, visitor.page) ?? (await admit(this.table, visitor)) ?? { ok: true };
  }

  /** Ends this copy once the task in hand is stored. Pages join again, wherever the room is next loaded. */
  async shut(): Promise<void> {
    const { table } = this;
    if (table) await table.enqueue(() => table.close());
    else await this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  override onBeforeShutdown(): void {
    void this.shut();
  }

  override onJoin(client: Client, { person, watchOnly }: Ticket): void {
    const connection: Connection = {
      person,
      watchOnly,
      send: (type, message) => client.send(type, message),
      // A client that is still joining has its messages held back, the reason for closing among them.
      close: () => setTimeout(() => client.leave(CloseCode.CONSENTED), client.state === ClientState.JOINED ? 0 : 1000),
    };
    client.userData = connection;
    copyWhatIsSent(client);
    setTimeout(() => client.state === ClientState.JOINING && socketOf(client).terminate(), HANDSHAKE_MS).unref();
    LiveRoom.services.pulse.add(client);
    arrive(this.table!, connection);
  }

  override onLeave(client: Client): void {
    LiveRoom.services.pulse.delete(client);
    if (client.userData) depart(this.table!, client.userData);
    if (this.clients.length === 0) this.closeWhenIdle();
  }

  override async onDispose(): Promise<void> {
    clearTimeout(this.idle);
    clearTimeout(this.gathering);
    // If this fails the room only looks live, until the next visitor finds that it is not.
    if (this.table) await touchRoom(LiveRoom.services.db, this.table.lease, null).catch(() => {});
  }

  override onUncaughtException(err: Error): void {
    // Only the cause: the wrapper holds the client's message, which may be a password.
    LiveRoom.services.config.log.error({ err: err.cause }, 'A room handler failed');
  }

  private async claimAndLoad(seen: Lease): Promise<Refusal | undefined> {
    const { services } = LiveRoom;
    try {
      const lease = await claimRoom(services.db, seen, this.roomId);
      if (!lease) return GONE;
      const table = new Table(services, lease, this.wire(), await load(services, lease.id));
      this.table = table;
      const resumed = await table.enqueue(() => table.resume());
      if (!resumed.ok) throw new Error(resumed.reason);
      return undefined;
    } catch (err) {
      services.config.log.error({ err, room: seen.id }, 'A room could not be loaded');
      return loadRefusal(err);
    }
  }

  private wire(): Wire {
    const broadcaster = new Broadcaster(this.clients);
    const publish = (): void => {
      clearTimeout(this.gathering);
      this.gathering = undefined;
      show(this.table!, this.state);
      if (this.table!.room.series) makeRoomForSeries(this);
      this.broadcastPatch();
    };
    return {
      publish,
      publishSoon: () => {
        this.gathering ??= setTimeout(publish, GATHER_MS);
      },
      broadcast: (type, message) => {
        broadcaster.send(type, message);
        for (const client of this.clients) this.dropIfNotReading(client);
      },
      close: () => void this.disconnect(CloseCode.SERVER_SHUTDOWN),
    };
  }

  private async onMove(client: Client, message: unknown): Promise<void> {
    const table = this.table!;
    const parsed = this.tooFast(client) ?? check(moveSchema, message);
    const reply = parsed.ok ? await table.enqueue(() => move(table, client.userData, parsed.value)) : parsed;
    if (!reply.ok) client.send('refused', reply);
  }

  private onCommand(client: Client, message: unknown): Reply | Promise<Reply> {
    const parsed = this.tooFast(client) ?? check(commandSchema, message);
    return parsed.ok ? obey(this.table!, client.userData, parsed.value) : parsed;
  }

  private tooFast(client: Client): Refusal | undefined {
    const count = (client as unknown as Counted)._numMessagesLastSecond;
    return count > LiveRoom.services.config.limits.messagesPerSecond ? TOO_FAST : undefined;
  }

  /** Colyseus reads a frame's header outside any `try`, so a short one would end the process. */
  private guardInbox(): void {
    const inbox = this as unknown as Inbox;
    const read = inbox._onMessage.bind(this);
    inbox._onMessage = (client, bytes) => {
      // Its count of messages a second reads this clock, which nothing else winds.
      this.clock.tick();
      try {
        read(client, bytes);
      } catch {
        client.leave(CloseCode.WITH_ERROR, 'That was not a Colyseus message.');
      }
      this.dropIfNotReading(client);
    };
  }

  private dropIfNotReading(client: Client): void {
    const socket = socketOf(client);
    if (socket.bufferedAmount > LiveRoom.services.config.limits.sendBufferBytes) socket.terminate();
  }

  private closeWhenIdle(): void {
    if (this.table?.closed) return;
    clearTimeout(this.idle);
    const wait = Math.max(1000, IDLE_SECONDS * LiveRoom.services.config.second);
    this.idle = setTimeout(() => {
      if (this.clients.length > 0) return;
      // Bots first bring the race to its end, or round to a person.
      if (this.table?.turns?.busy) this.closeWhenIdle();
      else void this.shut();
    }, wait).unref();
  }
}
