import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../../server/src/testing/command';
import { type Address, openRace, playOn, type ReturningGuest } from './returning-guest';

const upTo = (ms: number) => Math.random() * ms;

/** Races in one room, with rematches for as long as `more` says so. */
async function keepRacing([host, other]: readonly [ReturningGuest, ReturningGuest], more: () => boolean) {
  const think = () => upTo(400 * Number(more()));
  for (;;) {
    await Promise.all([host, other].map((guest) => playOn(guest, { think })));
    if (!more()) return;
    const next = host.sync!.race + 1;
    for (const guest of [host, other]) {
      while (guest.sync!.race < next) {
        await guest.untilSynced();
        if (guest.room.race < next) await host.untilSynced().then(() => host.do('start').catch(() => {}));
        await sleep(100);
      }
    }
  }
}

/**
 * Kills one of `servers` after another, at random moments, while rooms race through `site`. Throws if a step that
 * anyone saw is lost, doubled or changed, or if a race does not verify.
 */
export async function chaos(
  site: Address,
  servers: readonly ServerProcess[],
  { rooms, kills }: { rooms: number; kills: number },
) {
  const pairs: [ReturningGuest, ReturningGuest][] = [];
  for (let room = 0; room < rooms; room++) pairs.push(await openRace([site, site], room % 2 ? 'delta' : 'vector'));
  const guests = pairs.flat();
  await using leaving = new AsyncDisposableStack();
  for (const guest of guests) leaving.defer(() => guest.leave());
  const allBack = () => Promise.all(guests.map((guest) => guest.until(() => guest.synced || guest.race.ended)));
  const outages: number[] = [];
  const racing = Promise.all(pairs.map((pair) => keepRacing(pair, () => outages.length < kills)));

  while (outages.length < kills) {
    await Promise.race([racing, sleep(100 + upTo(1500))]);
    const victim = servers[outages.length % servers.length]!;
    const began = performance.now();
    await victim.kill();
    // In a cluster the others must take its races over without it.
    if (servers.length === 1) await victim.run();
    else await sleep(200);
    await allBack();
    outages.push(performance.now() - began);
    if (servers.length > 1) await victim.run();
  }
  await racing;

  for (const guest of guests) await guest.checkReplays();
  const races = pairs.flatMap(([host]) => [...host.seen.values()]);
  return { races: races.length, steps: races.flat().length, outages };
}
