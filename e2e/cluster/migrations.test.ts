import pg from 'pg';
import { connect } from '../../server/src/store/connect';
import { appliedMigrations, MIGRATIONS } from '../../server/src/store/schema/migrations';
import { RELEASED, readRows } from '../../server/src/store/testing/files';
import { testMigrations } from '../../server/src/store/testing/migration-tests';
import { startPostgres } from './testing/daemons';

let postgres;
let count = 0;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

async function empty() {
  const name = `test${count++}`;
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { databaseUrl: postgres.url.replace(/postgres$/, name) };
}

testMigrations(empty);

test('two processes that start together on the released version 2 bring it up to date, rooms and all', async () => {
  const location = await empty();
  const later = Object.entries(MIGRATIONS).slice(2);
  for (const [name] of later) delete MIGRATIONS[name];
  const old = await connect(location).finally(() => Object.assign(MIGRATIONS, Object.fromEntries(later)));
  for (const table of ['rooms', 'links', 'members', 'passes', 'races', 'steps', 'tracks'])
    for (const row of readRows(RELEASED, `select * from ${table}`)) await old.insertInto(table).values(row).execute();
  await old.destroy();

  for (const db of await Promise.all([connect(location), connect(location)])) {
    expect((await appliedMigrations(db)).toSorted()).toEqual(Object.keys(MIGRATIONS));
    expect(await db.selectFrom('rooms').select('id').execute()).toHaveLength(2);
    await db.destroy();
  }
});
