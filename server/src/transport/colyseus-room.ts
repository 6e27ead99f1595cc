import { type Client, ClientState, CloseCode, Room } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { commandSchema, moveSchema } from '@hairpin/shared/protocol/commands';
import type { Reply } from '@hairpin/shared/protocol/messages';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { outdated } from '../config/page-version';
import type { Visitor } from '../room/admission/access';
import { authorize } from '../room/authorize';
import { move } from '../room/commands/moves';
import { dispatch } from '../room/dispatch';
import { load, loadRefusal } from '../room/load';
import { RoomActor } from '../room/room-actor';
import type { Connection } from '../room/state/connections';
import type { Channel } from '../room/views/outbox';
import { publicView } from '../room/views/public-view';
import { claimRoom, touchRoom } from '../store/queries/rooms';
import type { Lease } from '../store/schema/records';
import { Broadcaster } from './broadcaster';
import { check } from './input';
import type { Relay } from './relay';
import type { Services } from './services';
import { newSyncedState, syncState } from './state-sync';
import { cancelReservations, growStateBuffer, guardInbox, messagesThisSecond, socketOf } from './workarounds';

/** Longer than a seat reservation lasts. */
const IDLE_SECONDS = 20;
const HANDSHAKE_MS = 15_000;
const GATHER_MS = 250;
/** Enough for 32 entrants after 30 rounds. */
const SERIES_BYTES = 64 * 1024;
const NEVER = 2 ** 31 - 1;

/** The directory tries again on this. */
export const GONE = refuse('gone');
const TOO_FAST = refuse('busy.messages');

export type Ticket = Pick<Connection, 'person' | 'watchOnly'>;

/** The Colyseus side of a room: sockets in and out. Its `RoomActor` decides what the messages do. */
export class ColyseusRoom extends Room<{ state: Schema; metadata: Relay }> {
  /** Colyseus makes rooms itself, and copies their options, so this is handed over once for the process. */
  static services: Services;

  override autoDispose = false;
  // Patches go out on demand, so an idle room has no timer running.
  override patchRate = NEVER;
  private actor: RoomActor | undefined;
  private loading: Promise<Refusal | undefined> = Promise.resolve(GONE);
  private idle: NodeJS.Timeout | undefined;
  private gathering: NodeJS.Timeout | undefined;

  get lease(): Lease | undefined {
    return this.actor?.lease;
  }

  override onCreate(): void {
    this.state = newSyncedState();
    this.maxMessagesPerSecond = 3 * ColyseusRoom.services.config.limits.messagesPerSecond;
    if (ColyseusRoom.services.relay) this.metadata = ColyseusRoom.services.relay;
    guardInbox(this, (client) => this.dropIfNotReading(client));
    this.onMessage('move', (client, message) => void this.onMove(client, message));
    this.onMessage('do', (client, message) => this.onCommand(client, message));
    this.onMessage('*', (client) => client.send('refused', refuse('malformed.type')));
    this.closeWhenIdle();
  }

  /** Takes the room over from whichever copy had it at the epoch seen. */
  open(seen: Lease): Promise<Refusal | undefined> {
    this.loading = this.claimAndLoad(seen).then((refusal) => {
      if (refusal) void this.shut();
      return refusal;
    });
    return this.loading;
  }

  /** Called through the matchmaker, from any process. */
  async authorize(visitor: Visitor): Promise<Reply> {
    const refusal = await this.loading;
    if (refusal || !this.actor || this.actor.closed) return refusal ?? GONE;
    this.closeWhenIdle();
    const { services } = ColyseusRoom;
    return outdated(services.config, visitor.page) ?? authorize(this.actor, services, visitor);
  }

  /** Ends this copy once the task in hand is stored. Pages join again, wherever the room is next loaded. */
  async shut(): Promise<void> {
    await (this.actor?.stop() ?? this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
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
    setTimeout(() => client.state === ClientState.JOINING && socketOf(client).terminate(), HANDSHAKE_MS).unref();
    ColyseusRoom.services.heartbeat.add(client);
    this.actor!.connect(connection);
  }

  override onLeave(client: Client): void {
    ColyseusRoom.services.heartbeat.delete(client);
    if (client.userData) this.actor!.disconnect(client.userData);
    if (this.clients.length === 0) this.closeWhenIdle();
  }

  override async onDispose(): Promise<void> {
    clearTimeout(this.idle);
    clearTimeout(this.gathering);
    // If this fails the room only looks live, until the next visitor finds that it is not.
    if (this.actor) await touchRoom(ColyseusRoom.services.db, this.actor.lease, null).catch(() => {});
  }

  override onUncaughtException(err: Error): void {
    // Only the cause: the wrapper holds the client's message, which may be a password.
    ColyseusRoom.services.config.log.error({ err: err.cause }, 'A room handler failed');
  }

  private async claimAndLoad(seen: Lease): Promise<Refusal | undefined> {
    const { services } = ColyseusRoom;
    try {
      const lease = await claimRoom(services.db, seen, this.roomId);
      if (!lease) return GONE;
      this.actor = new RoomActor(services, lease, this.channel(), await load(services, lease.id));
      const started = await this.actor.start();
      if (!started.ok) throw new Error(started.reason);
      return undefined;
    } catch (err) {
      services.config.log.error({ err, room: seen.id }, 'A room could not be loaded');
      return loadRefusal(err);
    }
  }

  private channel(): Channel {
    const broadcaster = new Broadcaster(this.clients);
    const publish = (): void => {
      clearTimeout(this.gathering);
      this.gathering = undefined;
      const view = publicView(this.actor!.state);
      syncState(this.state, view);
      if (view.series) growStateBuffer(this, SERIES_BYTES);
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
    const parsed = this.tooFast(client) ?? check(moveSchema, message);
    const reply = parsed.ok ? await this.actor!.submit((state) => move(state, client.userData, parsed.value)) : parsed;
    if (!reply.ok) client.send('refused', reply);
  }

  private onCommand(client: Client, message: unknown): Reply | Promise<Reply> {
    const parsed = this.tooFast(client) ?? check(commandSchema, message);
    return parsed.ok ? dispatch(this.actor!, ColyseusRoom.services, client.userData, parsed.value) : parsed;
  }

  private tooFast(client: Client): Refusal | undefined {
    return messagesThisSecond(client) > ColyseusRoom.services.config.limits.messagesPerSecond ? TOO_FAST : undefined;
  }

  private dropIfNotReading(client: Client): void {
    const socket = socketOf(client);
    if (socket.bufferedAmount > ColyseusRoom.services.config.limits.sendBufferBytes) socket.terminate();
  }

  private closeWhenIdle(): void {
    if (this.actor?.closed) return;
    clearTimeout(this.idle);
    const wait = Math.max(1000, IDLE_SECONDS * ColyseusRoom.services.config.second);
    this.idle = setTimeout(() => {
      if (this.clients.length > 0) return;
      // Bots first bring the race to its end, or to a person's move.
      if (this.actor?.state.races.some(({ scheduler }) => scheduler.busy)) this.closeWhenIdle();
      else void this.shut();
    }, wait).unref();
  }
}
