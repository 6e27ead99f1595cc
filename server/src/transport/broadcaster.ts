import type { Client } from '@colyseus/core';
import type { Messages } from '@hairpin/shared/protocol/messages';
import { frameOnce, streamOf } from './workarounds';

const GATHER_MS = 250;

const watches = (client: Client): boolean => client.userData?.watchOnly;

/**
 * Sends to everyone in a room. Players come first. Plans and hurried bots move in bursts, so what follows closely on
 * the last message is gathered into one write for each watcher, which bounds what a crowd can cost the players.
 */
export class Broadcaster {
  private lastSent = -Infinity;
  private gathering = false;

  constructor(private readonly clients: readonly Client[]) {}

  send<T extends keyof Messages>(type: T, message: Messages[T]): void {
    const send = frameOnce(type, message);
    for (const client of this.clients) if (!watches(client)) send(client);
    const now = performance.now();
    if (!this.gathering && now - this.lastSent < GATHER_MS) this.gather();
    this.lastSent = now;
    for (const client of this.clients) if (watches(client)) send(client);
  }

  private gather(): void {
    const held = [...this.clients].filter(watches).map(streamOf);
    if (held.length === 0) return;
    this.gathering = true;
    for (const socket of held) socket.cork();
    setTimeout(() => {
      this.gathering = false;
      for (const socket of held) socket.uncork();
    }, GATHER_MS);
  }
}
