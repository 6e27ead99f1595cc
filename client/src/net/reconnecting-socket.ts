import type { Command, Move } from '@hairpin/shared/protocol/commands';
import { BEAT_MS, type Reply } from '@hairpin/shared/protocol/messages';
import type { Refusal } from '@hairpin/shared/refusal';
import { batch, signal } from '@preact/signals';
import { type Answer, OFFLINE } from './api-client';
import type { RoomSocket, SocketListener } from './socket';

/** `closed` lasts until `open` is called again. */
export type ConnectionStatus = 'connecting' | 'online' | 'reconnecting' | 'closed';

/** A socket that has been silent for this long has missed a beat, and is sent a ping. */
const SILENCE_MS = BEAT_MS + 500;
const PING_TIMEOUT_MS = 2500;
const WAKE_TIMEOUT_MS = 1500;
const COMMAND_TIMEOUT_MS = 15_000;
const TEMPORARY_REFUSALS = ['offline', 'busy', 'unavailable', 'outdated'];

/** Short for the first minute or so, which covers a restart. The jitter keeps a crowd from returning all at once. */
const retryDelay = (failures: number, refusal: Refusal | undefined): number =>
  (failures > 80 || refusal?.code === 'busy' ? 4000 : Math.min(800, 100 * 2 ** failures)) * (0.75 + Math.random() / 2);

/** Keeps a socket to a room open: it notices a dead one, and opens another. */
export class ReconnectingSocket {
  readonly connection = signal<ConnectionStatus>('connecting');
  /** Why the last attempt to join failed, or why the server ended the connection. */
  readonly refusal = signal<Refusal>();
  private socket: RoomSocket | undefined;
  /** For the next ping while there is a socket, and for the next attempt while there is none. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** Rises with each attempt and each disconnection, so that a socket which opens too late is thrown away. */
  private attempt = 0;

  constructor(
    private readonly connect: () => Promise<Answer<RoomSocket>>,
    private readonly listener: SocketListener & { joined(): void },
  ) {}

  open(): void {
    this.disconnect('connecting');
    void this.join();
  }

  close(refusal?: Refusal): void {
    this.disconnect('closed', refusal);
  }

  /** The tab or the network has come back: find out now whether the socket is alive. */
  wake(): void {
    if (this.socket) void this.ping(WAKE_TIMEOUT_MS);
    else if (this.connection.value === 'reconnecting') void this.join();
  }

  move(move: Move): void {
    this.socket?.move(move);
  }

  async request(command: Command): Promise<Reply> {
    return this.socket?.request(command, COMMAND_TIMEOUT_MS) ?? OFFLINE;
  }

  private async join(): Promise<void> {
    clearTimeout(this.timer);
    const attempt = ++this.attempt;
    const answer = await this.connect();
    if (attempt !== this.attempt) return answer.ok ? answer.close() : undefined;
    if (!answer.ok) return TEMPORARY_REFUSALS.includes(answer.code) ? this.retry(answer) : this.close(answer);
    this.socket = answer;
    answer.listen({
      room: (view) => {
        this.postponePing();
        batch(() => {
          this.listener.room(view);
          if (this.connection.value === 'online') return;
          this.failures = 0;
          this.connection.value = 'online';
          this.refusal.value = undefined;
          this.listener.joined();
        });
      },
      message: (message) => {
        this.postponePing();
        if (message.type === 'closed') this.close(message.body);
        else if (message.type !== 'beat') this.listener.message(message);
      },
      dropped: () => this.retry(),
    });
    this.postponePing();
  }

  private postponePing(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ping(PING_TIMEOUT_MS), SILENCE_MS);
  }

  private async ping(timeout: number): Promise<void> {
    const { socket } = this;
    const reply = await socket?.request({ type: 'ping' }, timeout);
    if (socket !== this.socket) return;
    if (reply === OFFLINE) this.retry();
    else this.postponePing();
  }

  private retry(refusal?: Refusal): void {
    this.disconnect('reconnecting', refusal);
    this.timer = setTimeout(() => this.join(), retryDelay(this.failures++, refusal));
  }

  private disconnect(status: ConnectionStatus, refusal?: Refusal): void {
    clearTimeout(this.timer);
    this.attempt++;
    this.socket?.close();
    this.socket = undefined;
    batch(() => {
      this.connection.value = status;
      this.refusal.value = refusal;
      this.listener.dropped();
    });
  }
}
