import { PLAYERS } from './script';

/** One room's clients, as the driver sees them. The first `players` of them race and the rest watch. */
export abstract class Table {
  played = 0;
  protected players = PLAYERS;
  private waiting: { readonly ready: () => boolean; readonly done: () => void } | undefined;
  /** By client: how many moves its state holds. */
  protected readonly seen: number[] = [];

  abstract get over(): boolean;

  /** Sends the next move, and says who sent it. */
  protected abstract send(): number;

  /** Throws unless this client's state is the one that the rules give. */
  protected abstract checkClient(client: number): void;

  abstract close(): void;

  /** Plays the next move, and settles when another player has it. */
  move(): Promise<void> {
    const count = this.played + 1;
    const witness = (this.send() + 1) % this.players;
    this.played = count;
    return this.until(() => this.seen[witness]! >= count);
  }

  async check(): Promise<void> {
    await this.until(() => this.seen.every((count) => count >= this.played));
    for (const client of this.seen.keys()) this.checkClient(client);
  }

  protected saw(client: number, moves: number): void {
    this.seen[client] = moves;
    if (!this.waiting?.ready()) return;
    this.waiting.done();
    this.waiting = undefined;
  }

  protected until(ready: () => boolean): Promise<void> {
    return new Promise((done) => {
      if (ready()) done();
      else this.waiting = { ready, done };
    });
  }
}
