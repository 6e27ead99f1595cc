import { sql } from 'kysely';
import { connect, connectAsItIs } from '../connect';
import { appliedMigrations, MIGRATIONS } from '../schema/migrations';

/** For SQLite and again for PostgreSQL. `empty` gives the location of a new database. */
export function testMigrations(empty) {
  const names = Object.keys(MIGRATIONS);
  afterEach(() => jest.restoreAllMocks());

  test.each(names)(
    'migration %s is undone if its record cannot be written, and runs at the next start',
    async (name) => {
      const location = await empty();
      const up = MIGRATIONS[name];
      jest.spyOn(MIGRATIONS, name).mockImplementationOnce(async (db) => {
        await up(db);
        await sql`create table witness (n integer)`.execute(db);
        await sql`drop table kysely_migration`.execute(db);
      });
      await expect(connect(location)).rejects.toThrow('kysely_migration');
      const db = await connect(location);
      expect((await appliedMigrations(db)).toSorted()).toEqual(names);
      expect((await db.introspection.getTables()).map((table) => table.name)).not.toContain('witness');
      await db.destroy();
    },
  );

  test('the server and the commands refuse a newer database', async () => {
    const location = await empty();
    const db = await connect(location);
    await sql`insert into kysely_migration values ('999', '2099-01-01')`.execute(db);
    await db.destroy();
    for (const open of [connect, connectAsItIs]) await expect(open(location)).rejects.toThrow('newer version');
  });
}
