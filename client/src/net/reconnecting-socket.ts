import type { Request } from '@hairpin/shared/protocol/api';
import type { Command, Move } from '@hairpin/shared/protocol/commands';
import { BEAT_MS, type Reply } from '@hairpin/shared/protocol/messages';
import type { Refusal } from '@hairpin/shared/refusal';
import { batch, signal } from '@preact/signals';
import { OFFLINE } from './api-client';
import type { Dial, Listener, Socket } from './socket';

/** `closed` is final until `open` is called again; the others look after themselves. */
export type Connection = 'connecting' | 'online' | 'reconnecting' | 'closed';

const QUIET_MS = BEAT_MS + 500;
const PING_PATIENCE_MS = 2500;
const WAKE_PATIENCE_MS = 1500;
const COMMAND_PATIENCE_MS = 15_000;
const PASSING_TROUBLE = ['offline', 'busy', 'unavailable', 'outdated'];

/** Quick for the first minute or so, which covers a restart. The spread keeps a crowd from returning all at once. */
const retryDelay = (failures: number, trouble: Refusal | undefined): number =>
  (failures > 80 || trouble?.code === 'busy' ? 4000 : Math.min(800, 100 * 2 ** failures)) * (0.75 + Math.random() / 2);

/** Keeps a socket to a room open: it notices a dead one, and joins again by link and key. */
export class ReconnectingSocket {
  readonly connection = signal<Connection>('connecting');
  /** Why the last attempt to join failed, or why the server closed the line. */
  readonly refusal = signal<Refusal>();
  private socket: Socket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** Counts hang-ups, so that a dial overtaken by one is thrown away. */
  private attempt = 0;

  constructor(
    private readonly dial: Dial,
    private readonly request: () => Request<'join'>,
    private readonly listener: Listener & { joined(): void },
  ) {}

  open(): void {
    this.hangUp('connecting');
    void this.join();
  }

  close(refusal?: Refusal): void {
    this.hangUp('closed', refusal);
  }

  /** The tab or the network has come back: find out now whether the line is alive. */
  wake(): void {
    if (this.socket) void this.ping(WAKE_PATIENCE_MS);
    else if (this.connection.value === 'reconnecting') void this.join();
  }

  move(move: Move): void {
    this.socket?.move(move);
  }

  async ask(command: Command): Promise<Reply> {
    return this.socket?.ask(command, COMMAND_PATIENCE_MS) ?? OFFLINE;
  }

  private async join(): Promise<void> {
    clearTimeout(this.timer);
    const attempt = ++this.attempt;
    const answer = await this.dial(this.request());
    if (attempt !== this.attempt) return answer.ok ? answer.close() : undefined;
    if (!answer.ok) return PASSING_TROUBLE.includes(answer.code) ? this.retry(answer) : this.close(answer);
    this.socket = answer;
    answer.listen({
      room: (view) => {
        this.heard();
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
        this.heard();
        if (message.type === 'closed') this.close(message.body);
        else if (message.type !== 'beat') this.listener.message(message);
      },
      dropped: () => this.retry(),
    });
    this.heard();
  }

  private heard(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ping(PING_PATIENCE_MS), QUIET_MS);
  }

  private async ping(patience: number): Promise<void> {
    const { socket } = this;
    const reply = await socket?.ask({ type: 'ping' }, patience);
    if (socket !== this.socket) return;
    if (reply === OFFLINE) this.retry();
    else this.heard();
  }

  private retry(trouble?: Refusal): void {
    this.hangUp('reconnecting', trouble);
    this.timer = setTimeout(() => this.join(), retryDelay(this.failures++, trouble));
  }

  private hangUp(connection: Connection, refusal?: Refusal): void {
    clearTimeout(this.timer);
    this.attempt++;
    this.socket?.close();
    this.socket = undefined;
    batch(() => {
      this.connection.value = connection;
      this.refusal.value = refusal;
      this.listener.dropped();
    });
  }
}
