import { connect, connectAsItIs } from './connect';
import { appliedMigrations, MIGRATIONS } from './migrations';
import { sqliteFile } from './sqlite-file';
import { change, RELEASED, read, roomsIn, useFolders } from './testing/files';
import { testMigrations } from './testing/migration-tests';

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
  ['001', `${__dirname}/fixtures/v1.db`],
  ['002', RELEASED],
])(
  'a database that a kill left with migration %s made but not recorded starts, and loses nothing',
  async (name, file) => {
    const dataDir = folder(file);
    change(sqliteFile(dataDir), `delete from kysely_migration where name = '${name}'`);
    const { schema } = await started(folder());
    expect(await started(dataDir)).toEqual({ applied: Object.keys(MIGRATIONS), schema, rooms: roomsIn(file) });
  },
);

test('a command upgrades nothing, since an older server may be running', async () => {
  const db = await connectAsItIs({ dataDir: folder(`${__dirname}/fixtures/v1.db`) });
  expect(await appliedMigrations(db)).toEqual(['001']);
  await db.destroy();
});
