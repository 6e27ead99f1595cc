import { connect, connectAsItIs } from '../connect';
import { sqliteFile } from '../sqlite/sqlite-file';
import { change, RELEASED, read, roomsIn, useFolders } from '../testing/files';
import { testMigrations } from '../testing/migration-tests';
import { appliedMigrations, MIGRATIONS } from './migrations';

const folder = useFolders();

testMigrations(() => ({ dataDir: folder() }));

async function started(dataDir) {
  await (await connect({ dataDir })).destroy();
  const file = sqliteFile(dataDir);
  return {
    applied: read(file, 'select name from kysely_migration order by name'),
    schema: read(file, 'select name from sqlite_master order by name'),
    rooms: roomsIn(file),
  };
}

test.each([
  ['001', 'delete from kysely_migration; drop view all_steps; drop table fresh_steps'],
  ['002', "delete from kysely_migration where name = '002'"],
])('a database that a kill left with migration %s made but not recorded starts, and loses nothing', async (_, undo) => {
  const dataDir = folder(RELEASED);
  change(sqliteFile(dataDir), undo);
  const { schema } = await started(folder());
  expect(await started(dataDir)).toEqual({ applied: Object.keys(MIGRATIONS), schema, rooms: roomsIn(RELEASED) });
});

test('a command upgrades nothing, since an older server may be running', async () => {
  const db = await connectAsItIs({ dataDir: folder(RELEASED) });
  expect(await appliedMigrations(db)).toEqual(['001', '002']);
  await db.destroy();
});
