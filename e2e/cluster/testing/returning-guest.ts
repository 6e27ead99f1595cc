import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RaceEvent } from '@hairpin/shared/games/types';
import { toReplay } from '@hairpin/shared/replay/file';
import { verify } from '@hairpin/shared/replay/verify';
import type { GameId } from '@hairpin/shared/track/track';
import { Guest, type Heard } from '../../../server/src/testing/guest';

export type Address = Guest['site'];

const RETRY_MS = 250;

/** A guest who, like the page, comes back whenever the socket drops, and who remembers every step ever shown. */
export class ReturningGuest extends Guest {
  protected override reconnects = true;
  /** By race, then by step, as text. */
  seen = new Map<number, string[]>();
  /** Each time that the server contradicted what it had shown. */
  faults: string[] = [];

  /** Settles once it is in the room again, with the race. */
  untilSynced() {
    return this.until(() => this.synced, 'the room and its race');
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

  protected override record(...message: Heard) {
    super.record(...message);
    const [type, body] = message;
    if (type === 'race') {
      const had = this.seen.get(body.race)?.length ?? 0;
      const steps = [...this.session.steps.value.slice(0, body.from), ...body.steps];
      if (steps.length < had) this.faults.push(`Race ${body.race} lost a step`);
      steps.forEach((events, n) => void this.note(body.race, n, events));
    }
    if (type === 'step' && this.synced) {
      if (body[0] < this.log.steps.length) this.faults.push(`Step ${body[0]} came twice`);
      this.note(this.room.race, ...body);
    }
  }

  note(race: number, n: number, events: readonly RaceEvent[]) {
    if (!this.seen.has(race)) this.seen.set(race, []);
    const seen = this.seen.get(race)!;
    seen[n] ??= JSON.stringify(events);
    if (seen[n] !== JSON.stringify(events)) this.faults.push(`Step ${n} of race ${race} changed`);
  }
}

/** A race under way between two returning guests and a bot. Each `site` is where one of them comes in. */
export async function openRace(
  sites: readonly [Address, Address],
  game: GameId = 'vector',
): Promise<[ReturningGuest, ReturningGuest]> {
  const [ann, bo] = [new ReturningGuest(sites[0], 'Ann'), new ReturningGuest(sites[1], 'Bo')];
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
export async function playOn(guest: ReturningGuest, { enough = (): boolean => false, think = (): number => 0 } = {}) {
  const done = () => enough() || (guest.synced && guest.race.ended);
  while (!done()) {
    await guest.until(() => done() || (guest.synced && guest.prompt));
    await sleep(think());
    if (!done() && guest.synced && guest.prompt && (await guest.move())) await sleep(RETRY_MS);
  }
}
