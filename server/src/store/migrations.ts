import {
  type ColumnDefinitionBuilder,
  type CreateTableBuilder,
  type Migration,
  Migrator,
  SqliteAdapter,
  sql,
} from 'kysely';
import type { Database } from './tables';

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
  const sqlite = db.getExecutor().adapter instanceof SqliteAdapter;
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
      .modifyEnd(sql.raw(sqlite ? 'without rowid' : '')),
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

/** Kysely gives SQLite's migrations no transaction, and a kill must not leave half the tables. */
const whole = (up: (db: Database) => Promise<void>): Migration => ({
  up: (db) => (db.isTransaction ? up(db) : db.transaction().execute(up)),
});

/** The database's format version is the last of these. A released one never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001': whole(createTables),
  '002': whole(addFreshSteps),
  '003': whole(addPlansAndChat),
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return;
  const applied = await sql<{ name: string }>`select name from kysely_migration`
    .execute(db)
    .catch(() => ({ rows: [] }));
  if (applied.rows.every(({ name }) => name in MIGRATIONS)) throw error;
  throw new Error('This database was written by a newer version of Hairpin. Upgrade, or restore an older backup.');
}
