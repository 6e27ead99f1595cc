import { setTimeout } from 'node:timers/promises';
import { percentile } from '../../figures';
import { flatOut, openMany, paced, round } from '../drive';
import { HairpinTable, startHairpin } from '../hairpin';
import { cpuDuring, read } from '../metered';
import { CLIENTS, PLAYERS } from '../script';
import { improvised, racing, vectorRaces } from './parties';

const megabytes = (bytes: number): number => round(bytes / 1e6);
const latency = (times: readonly number[]): object => ({
  p50Ms: round(percentile(times, 0.5)),
  p99Ms: round(percentile(times, 0.99)),
});

/** 10,000 clients, with a move in each room every two seconds. One room in five has a bot. */
export async function clients(): Promise<object> {
  const hairpin = await startHairpin();
  const rooms = Math.ceil(10_000 / CLIENTS);
  const plain = [...vectorRaces(2).slice(0, 4), ...Array(4).fill(improvised('delta'))];
  const tables = await racing(hairpin, rooms, [...plain, improvised('vector', 1), improvised('delta', 1)]);
  await paced(tables, rooms / 2, 16);
  let times: number[] = [];
  const seconds = 30;
  const cpuUs = await cpuDuring(hairpin.server, async () => {
    times = await paced(tables, rooms / 2, seconds);
  });
  const { peakRss } = await read(hairpin.server);
  await hairpin.stop();
  const figures = { ...latency(times), cpuPercent: round(cpuUs / seconds / 10_000), peakMb: megabytes(peakRss) };
  return { clients: rooms * CLIENTS, movesASecond: round(times.length / seconds), ...figures };
}

/** One room, at ten moves a second. */
export async function spectators(): Promise<object> {
  const hairpin = await startHairpin();
  const races = vectorRaces(2);
  await flatOut(await racing(hairpin, 50, races), Infinity);
  const figures: Record<number, object> = {};
  for (const watching of [2, 200, 1000]) {
    const tables = await racing(hairpin, 1, [{ ...races[0]!, clients: PLAYERS + watching }]);
    let times: number[] = [];
    const cpuUs = await cpuDuring(hairpin.server, async () => {
      times = await paced(tables, 10, 10);
      await tables[0]!.check();
    });
    figures[watching] = { ...latency(times), cpuUsPerMove: round(cpuUs / times.length) };
  }
  await hairpin.stop();
  return figures;
}

/** The heap after each of two lots of 1,000 rooms has been left in mid-race. */
export async function abandoned(): Promise<object> {
  const hairpin = await startHairpin();
  const party = { ...vectorRaces(1)[0]!, clients: PLAYERS };
  const heapMb: number[] = [];
  for (let lot = 0; lot < 2; lot++) {
    await openMany(1000, async () => {
      const table = await HairpinTable.open(hairpin.server.url, party);
      await table.start();
      await flatOut([table], 8);
      table.close();
    });
    while ((await hairpin.metric('hairpin_rooms')) > 0) await setTimeout(1000);
    heapMb.push(megabytes((await read(hairpin.server, 'collect')).heapUsed));
  }
  await hairpin.stop();
  return { heapMb };
}
