import { type ColumnDefinitionBuilder, type CreateTableBuilder, SqliteAdapter, sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import type { Database } from './tables';

export const isSqlite = (db: Database): boolean => db.getExecutor().adapter instanceof SqliteAdapter;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('rooms.id').onDelete('cascade');

const stepTable = (db: Database, name: string): CreateTableBuilder<string, 'room_id' | 'race' | 'n'> =>
  db.schema
    .createTable(name)
    // Checked at the commit, so that SQLite need not be ready to undo the one statement.
    .addColumn('room_id', 'text', (column) => ofRoom(column).modifyEnd(sql`deferrable initially deferred`))
    .addColumn('race', 'integer', required)
    .addColumn('n', 'integer', required)
    .addColumn('intent', 'text', required)
    .addColumn('events', 'text', required)
    .addColumn('dice', 'integer', required)
    .addColumn('waiting', 'integer', required);

async function createTables(db: Database): Promise<void> {
  const table = (name: string) => db.schema.createTable(name);
  const statements = [
    table('rooms')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('epoch', 'integer', required)
      .addColumn('live_id', 'text')
      .addColumn('listed', 'integer', required)
      .addColumn('races', 'integer', required)
      .addColumn('used_at', 'double precision', required)
      .addColumn('doc', 'text', required),
    table('links')
      .addColumn('link', 'text', (column) => column.primaryKey())
      .addColumn('room_id', 'text', ofRoom)
      .addColumn('kind', 'text', required),
    table('members')
      .addColumn('room_id', 'text', ofRoom)
      .addColumn('id', 'text', required)
      .addColumn('doc', 'text', required)
      .addPrimaryKeyConstraint('members_key', ['room_id', 'id']),
    table('passes')
      .addColumn('hash', 'text', (column) => column.primaryKey())
      .addColumn('room_id', 'text', ofRoom)
      .addColumn('seat', 'text', required)
      .addColumn('owner', 'text', required)
      .addColumn('expires_at', 'double precision', required),
    table('races')
      .addColumn('room_id', 'text', ofRoom)
      .addColumn('number', 'integer', required)
      .addColumn('track_id', 'text', required)
      .addColumn('doc', 'text', required)
      .addColumn('result', 'text')
      .addPrimaryKeyConstraint('races_key', ['room_id', 'number']),
    stepTable(db, 'steps')
      .addPrimaryKeyConstraint('steps_key', ['room_id', 'race', 'n'])
      // One tree to write for each move, not a table and an index.
      .modifyEnd(sql.raw(isSqlite(db) ? 'without rowid' : '')),
    table('tracks')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('created_at', 'double precision', required)
      .addColumn('card', 'text', required)
      .addColumn('doc', 'text', required),
    db.schema.createIndex('rooms_listed').on('rooms').columns(['listed', 'used_at']),
    db.schema.createIndex('links_room').on('links').column('room_id'),
    db.schema.createIndex('passes_room').on('passes').column('room_id'),
  ];
  for (const statement of statements) await statement.execute();
}

async function addFreshSteps(db: Database): Promise<void> {
  await stepTable(db, 'fresh_steps').execute();
  await sql`create view all_steps as select * from steps union all select * from fresh_steps`.execute(db);
}

async function addPlansAndChat(db: Database): Promise<void> {
  await db.schema
    .createTable('plans')
    .addColumn('room_id', 'text', ofRoom)
    .addColumn('race', 'integer', required)
    .addColumn('car', 'integer', required)
    .addColumn('doc', 'text', required)
    .addPrimaryKeyConstraint('plans_key', ['room_id', 'race', 'car'])
    .execute();
  await db.schema
    .createTable('chat')
    .addColumn('room_id', 'text', ofRoom)
    .addColumn('n', 'integer', required)
    .addColumn('doc', 'text', required)
    .addPrimaryKeyConstraint('chat_key', ['room_id', 'n'])
    .execute();
}

type Migration = (db: Database) => Promise<void>;

const sqliteHas = async (db: Database, name: string): Promise<boolean> =>
  (await sql`select 1 from sqlite_master where name = ${name}`.execute(db)).rows.length > 0;

/**
 * On SQLite, the first release recorded a migration in a commit of its own, so a kill could leave one whole but
 * unrecorded. Its last table or index shows that only the record is missing.
 */
const unlessMade =
  (last: string, up: Migration): Migration =>
  async (db) => {
    if (!isSqlite(db) || !(await sqliteHas(db, last))) await up(db);
  };

/**
 * The database's format version is the last of these. A released one never changes. Those that are due run in one
 * transaction with their records, on either database.
 */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001': unlessMade('passes_room', createTables),
  '002': unlessMade('all_steps', addFreshSteps),
  '003': addPlansAndChat,
};

export async function appliedMigrations(db: Database): Promise<string[]> {
  const found = isSqlite(db)
    ? await sqliteHas(db, 'kysely_migration')
    : (await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db)).rows.length > 0;
  if (!found) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

export const isNewer = (applied: readonly string[]): boolean => applied.some((name) => !(name in MIGRATIONS));

export async function migrate(db: Database): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, up]) => [name, { up }]));
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}
