import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { sqliteFile } from '../../../server/src/store/sqlite/sqlite-file';
import { percentile } from '../../figures';
import { flatOut, round } from '../drive';
import { type Hairpin, post, startHairpin } from '../hairpin';
import { costs, improvised, type Run, racing, vectorRaces } from './parties';

const ROOMS = 100;

async function warmed(runs: readonly Run[]): Promise<number[]> {
  await costs(runs, 2, 30);
  return costs(runs, 5, 25);
}

export async function games(): Promise<object> {
  const hairpin = await startHairpin();
  const [vectorUs, deltaUs] = await warmed([
    [hairpin, await racing(hairpin, ROOMS, [improvised('vector')])],
    [hairpin, await racing(hairpin, ROOMS, [improvised('delta')])],
  ]);
  await hairpin.stop();
  return { vectorUs, deltaUs };
}

export async function laps(): Promise<object> {
  const hairpin = await startHairpin();
  const races = vectorRaces(10);
  const late = await racing(hairpin, ROOMS, races);
  while (late[0]!.lap < 10) await flatOut(late, 10);
  const early = await racing(hairpin, ROOMS, races);
  const [firstLapUs, tenthLapUs] = await costs(
    [
      [hairpin, early],
      [hairpin, late],
    ],
    5,
    15,
  );
  await hairpin.stop();
  return { firstLapUs, tenthLapUs };
}

/** Fills a database with copies of the one room in it. */
function multiply({ dataDir }: Hairpin, copies: number): void {
  using db = new DatabaseSync(sqliteFile(dataDir));
  db.exec(`
    pragma journal_mode = memory;
    create temp table ids as with recursive n(i) as (select 1 union all select i + 1 from n where i < ${copies})
      select lower(hex(randomblob(11))) as id from n order by 1;
    create temp table race as select * from races;
    create temp table moves as select * from all_steps;
    insert into rooms select ids.id, 1, null, 0, 1, used_at, doc from ids cross join rooms;
    insert into races select id, number, track_id, doc, result from ids cross join race;
    insert into steps select id, race, n, intent, events, dice, waiting from ids cross join moves;
  `);
}

export async function stored(): Promise<object> {
  const races = 100_000;
  const [empty, full] = [await startHairpin(), await startHairpin()];
  await flatOut(await racing(full, 1, vectorRaces(1)), Infinity);
  await full.server.kill('SIGTERM');
  multiply(full, races);
  const kilobytesARace = round(statSync(sqliteFile(full.dataDir)).size / races / 1000);
  await full.server.run();
  const [emptyUs, fullUs] = await warmed([
    [empty, await racing(empty, ROOMS, vectorRaces(2))],
    [full, await racing(full, ROOMS, vectorRaces(2))],
  ]);
  await Promise.all([empty.stop(), full.stop()]);
  return { races, kilobytesARace, emptyUs, fullUs };
}

/** How long `api/join` takes for a room that is not in memory, after a restart. */
export async function loading(): Promise<object> {
  const hairpin = await startHairpin();
  const tables = await racing(hairpin, 20, [improvised('delta')]);
  while (tables.some((run) => run.events < 2000 && !run.over)) await flatOut(tables, 10);
  await hairpin.server.restart('SIGTERM');
  const times: number[] = [];
  for (const { link } of tables) {
    const began = performance.now();
    await post(hairpin.server.url, 'join', { link, key: randomUUID() });
    times.push(performance.now() - began);
  }
  await hairpin.stop();
  const events = percentile(
    tables.map((run) => run.events),
    0.5,
  );
  return { events, firstMs: round(times[0]!), medianMs: round(percentile(times, 0.5)) };
}
