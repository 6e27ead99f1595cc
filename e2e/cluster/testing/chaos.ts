import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../../server/src/testing/command';
import { type Entrance, openRace, playOn, type Regular } from './regular';

const upTo = (ms: number) => Math.random() * ms;

/** Races in one room, with rematches for as long as `more` says so. */
async function keepRacing([host, other]: readonly [Regular, Regular], more: () => boolean) {
  const think = () => upTo(400 * Number(more()));
  for (;;) {
    await Promise.all([host, other].map((guest) => playOn(guest, { think })));
    if (!more()) return;
    const next = host.sync!.race + 1;
    for (const guest of [host, other]) {
      while (guest.sync!.race < next) {
        await guest.comeBack();
        if (guest.room.race < next) await host.comeBack().then(() => host.do('start').catch(() => {}));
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
  site: Entrance,
  servers: readonly ServerProcess[],
  { rooms, kills }: { rooms: number; kills: number },
) {
  const tables: [Regular, Regular][] = [];
  for (let room = 0; room < rooms; room++) tables.push(await openRace([site, site], room % 2 ? 'delta' : 'vector'));
  const guests = tables.flat();
  const allBack = () => Promise.all(guests.map((guest) => guest.until(() => guest.synced || guest.race.ended)));
  const outages: number[] = [];
  const racing = Promise.all(tables.map((table) => keepRacing(table, () => outages.length < kills)));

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
  await Promise.all(guests.map((guest) => guest.leave()));
  const races = tables.flatMap(([host]) => [...host.seen.values()]);
  return { races: races.length, steps: races.flat().length, outages };
}
