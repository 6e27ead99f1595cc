import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RaceEvent } from '@hairpin/shared/games/types';
import { toReplay } from '@hairpin/shared/replay/file';
import { verify } from '@hairpin/shared/replay/verify';
import type { GameId } from '@hairpin/shared/track/track';
import { Guest, type Heard } from '../../../server/src/testing/guest';

export type Entrance = Guest['site'];

const RETRY_MS = 250;
/** Long, since a join that is given up on may still land, and would leave this guest with two sockets. */
const JOIN_PATIENCE_MS = 30_000;

/** A guest who, like the page, comes back whenever the socket drops, and who remembers every step ever shown. */
export class Regular extends Guest {
  /** By race, then by step, as text. */
  seen = new Map<number, string[]>();
  /** Each time that the server contradicted what it had shown. */
  faults: string[] = [];
  /** Whether it has been sent the race since it last came in. */
  synced = false;

  /** Settles once it is in the room again, with the race. */
  async comeBack() {
    while (!this.connected || !this.synced) {
      const joined = this.connected ? Promise.resolve() : this.join();
      const whole = joined.then(() => this.until(() => this.synced || !this.connected));
      await Promise.race([whole, sleep(JOIN_PATIENCE_MS, undefined, { ref: false })]).catch(() => {});
      if (this.connected && this.synced) return;
      this.socket?.connection.close();
      await sleep(RETRY_MS);
    }
  }

  /** Throws unless each of the room's races is whole, follows from its seed, and holds every step that was shown. */
  async checkReplays() {
    assert.equal(this.faults.join('\n'), '');
    for (const [race, seen] of this.seen) {
      const replay = await this.post('replay', { link: this.link, race });
      if ('reason' in replay) assert.fail(replay.reason);
      const stored = replay.steps.map(({ events }) => JSON.stringify(events));
      assert.equal(stored.slice(0, seen.length).join('\n'), seen.join('\n'));
      assert.equal(verify(toReplay(replay)).fault, undefined);
    }
  }

  protected override async take(...message: Heard) {
    const [type, body] = message;
    if (type === 'left') this.synced = false;
    if (type === 'race') {
      const had = this.seen.get(body.race)?.length ?? 0;
      if (body.from + body.steps.length < had) this.faults.push(`Race ${body.race} lost a step`);
      body.steps.forEach((events, index) => void this.note(body.race, body.from + index, events));
    }
    if (type === 'step' && this.synced && this.sync?.race === this.room.race) {
      if (body[0] !== this.log.steps.length) this.faults.push(`Step ${body[0]} came twice or out of order`);
      this.note(this.sync.race, ...body);
    }
    await super.take(...message);
    if (type === 'race') this.synced = true;
  }

  note(race: number, n: number, events: readonly RaceEvent[]) {
    if (!this.seen.has(race)) this.seen.set(race, []);
    const seen = this.seen.get(race)!;
    seen[n] ??= JSON.stringify(events);
    if (seen[n] !== JSON.stringify(events)) this.faults.push(`Step ${n} of race ${race} changed`);
  }
}

/** A race under way between two regulars and a bot. Each `site` is where one of them comes in. */
export async function openRace(
  sites: readonly [Entrance, Entrance],
  game: GameId = 'vector',
): Promise<[Regular, Regular]> {
  const [ann, bo] = [new Regular(sites[0], 'Ann'), new Regular(sites[1], 'Bo')];
  const link = await ann.create({ game });
  // The cheapest to run, where it cannot crash out.
  if (game === 'delta') ann.level = bo.level = 'reckless';
  for (const guest of [ann, bo]) await guest.join(link);
  await ann.set({ laps: 1, clock: 0 });
  await ann.do('add-bot', { level: 'normal' });
  await ann.start(bo);
  return [ann, bo];
}

/** Plays on through any fault until the race ends or there has been `enough`. */
export async function playOn(guest: Regular, { enough = (): boolean => false, think = (): number => 0 } = {}) {
  const done = () => enough() || (guest.synced && guest.race.ended);
  while (!done()) {
    await guest.comeBack();
    await guest.until(() => done() || guest.prompt || !guest.connected);
    await sleep(think());
    if (!done() && guest.synced && guest.prompt && (await guest.move())) await sleep(RETRY_MS);
  }
}
