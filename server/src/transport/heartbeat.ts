import type { Client } from '@colyseus/core';
import { frameOnce, socketOf, streamOf } from './workarounds';

/** Small enough not to hold up a move, and large enough that the process seldom wakes. */
const AT_A_TIME = 200;
/** This only has to notice, within a player's grace, a page that has vanished. */
const PING_AFTER_BEATS = 3;
const DROP_AFTER_BEATS = 5;

/** Shows pages that their connection is alive, since a browser hides pings from them, and drops sockets that are dead. */
export class Heartbeat {
  /** Beats since each client's last pong. */
  private readonly beats = new Map<Client, number>();
  private readonly sendBeat = frameOnce('beat');
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly period: number) {}

  add(client: Client): void {
    this.beats.set(client, 0);
    socketOf(client).on('pong', () => this.beats.has(client) && this.beats.set(client, 0));
    this.timer ??= setTimeout(() => this.round(), this.period).unref();
  }

  delete(client: Client): void {
    this.beats.delete(client);
  }

  /** Spreads everyone's beats evenly over the time until the next round. */
  private round(): void {
    const clients = [...this.beats.keys()];
    for (let from = 0; from < clients.length; from += AT_A_TIME) {
      const some = clients.slice(from, from + AT_A_TIME);
      setTimeout(() => some.forEach(this.beat, this), (this.period * from) / clients.length).unref();
    }
    this.timer = clients.length > 0 ? setTimeout(() => this.round(), this.period).unref() : undefined;
  }

  private beat(client: Client): void {
    const before = this.beats.get(client);
    if (before === undefined) return;
    this.beats.set(client, before + 1);
    const socket = socketOf(client);
    if (before + 1 === DROP_AFTER_BEATS) socket.terminate();
    streamOf(client).cork();
    if (before + 1 === PING_AFTER_BEATS) socket.ping();
    this.sendBeat(client);
    streamOf(client).uncork();
  }
}
