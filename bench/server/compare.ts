import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { percentile } from '../figures';
import { type Contender, installPeers, PEERS, startPeer } from './contenders';
import { bytesFrom, flatOut, movesPlayed, openMany, paced, round, stopAfter } from './drive';
import { HairpinTable, scripted, startHairpin } from './hairpin';
import { cpuDuring } from './metered';
import { CLIENTS, writeScript } from './script';

const ROOMS = 200;
const MOVES_A_SECOND = 400;
const SLICES = 5;
const WARM_UP_MOVES = 40;
const PACED_SECONDS = 3;
/** Long enough to hold each server's slowest heartbeat. */
const IDLE_SECONDS = 20;

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, peers: { type: 'string', default: PEERS.join(',') } },
});
const progress = (words: string): void => console.error(words);
stopAfter(15);

await installPeers();
const races = Array.from({ length: 20 }, (_, seed) => writeScript(`bench ${seed}`, 2));
const scripts = Array.from({ length: ROOMS }, (_, room) => races[room % races.length]!);

progress(`Opening ${ROOMS} rooms on each server…`);
const peers: Record<string, Contender> = {};
for (const peer of PEERS) if (flags.peers.split(',').includes(peer)) peers[peer] = await startPeer(peer, scripts);
const hairpin = await startHairpin();
const tables = await openMany(ROOMS, (room) => HairpinTable.open(hairpin.server.url, scripted(scripts[room]!)));
await openMany(ROOMS, (room) => tables[room]!.start());
const runs = Object.entries({ hairpin: { server: hairpin.server, tables }, ...peers }).map(([name, contender]) => ({
  ...contender,
  name,
  times: [] as number[],
  totals: { cpuUs: 0, moves: 0, bytes: 0, idleUs: 0 },
}));

progress('Warming up…');
for (const run of runs) await flatOut(run.tables, WARM_UP_MOVES);

const committed = async (): Promise<{ count: number; seconds: number }> => ({
  count: await hairpin.metric('hairpin_commit_seconds_count'),
  seconds: await hairpin.metric('hairpin_commit_seconds_sum'),
});
const commits = { count: 0, seconds: 0 };
for (let slice = 0; slice < SLICES; slice++) {
  progress(`Latency, slice ${slice + 1} of ${SLICES}…`);
  const before = await committed();
  for (const run of runs) run.times.push(...(await paced(run.tables, MOVES_A_SECOND, PACED_SECONDS)));
  const after = await committed();
  commits.count += after.count - before.count;
  commits.seconds += after.seconds - before.seconds;
}

progress('Idle, in mid-race…');
await Promise.all(
  runs.map(async ({ server, totals }) => {
    totals.idleUs = await cpuDuring(server, () => setTimeout(IDLE_SECONDS * 1000));
  }),
);

const longest = Math.max(...races.map(({ moves }) => moves.length));
const share = Math.ceil((longest - tables[0]!.played) / SLICES);
for (let slice = 0; slice < SLICES; slice++) {
  progress(`Flat out, slice ${slice + 1} of ${SLICES}…`);
  for (const { server, tables, totals } of runs) {
    const [moves, bytes] = [movesPlayed(tables), bytesFrom(server.port)];
    totals.cpuUs += await cpuDuring(server, () => flatOut(tables, slice === SLICES - 1 ? Infinity : share));
    totals.moves += movesPlayed(tables) - moves;
    totals.bytes += bytesFrom(server.port) - bytes;
  }
}

progress('Checking every client’s final state…');
for (const run of runs) for (const table of run.tables) await table.check();

const figures = Object.fromEntries(
  runs.map(({ name, times, totals }) => [
    name,
    {
      cpuUsPerMove: round(totals.cpuUs / totals.moves),
      p50Ms: round(percentile(times, 0.5)),
      p99Ms: round(percentile(times, 0.99)),
      bytesPerMove: round(totals.bytes / totals.moves / CLIENTS),
      idleCpuPercent: round(totals.idleUs / IDLE_SECONDS / 10_000),
      ...(name === 'hairpin' && { commitMs: round((1000 * commits.seconds) / commits.count) }),
    },
  ]),
);
if (flags.json) console.log(JSON.stringify(figures));
else console.table(figures);

await Promise.all(runs.map(({ server }) => server.kill('SIGTERM')));
await hairpin.stop();
process.exit();
