import { type Dialect, Kysely, PostgresDialect } from 'kysely';
import type { Config } from '../config/config';
import { appliedMigrations, isNewer, migrate } from './schema/migrations';
import type { Database } from './schema/tables';
import { sqliteDialect } from './sqlite/dialect';
import { openSqlite, requireSqliteFile, type Warn } from './sqlite/sqlite-file';

export type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

export interface Listeners {
  readonly warn?: Warn;
  /** Told of each statement or connection that fails. */
  readonly failed?: () => void;
}

async function postgres(connectionString: string, failed: () => void): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: 15_000,
    // A process that is paused inside a commit must not keep its rooms' rows from their next owner.
    idle_in_transaction_session_timeout: 3000,
  });
  // A lost connection also fails its query, which is where it is handled. Unheard, it would end the process.
  pool.on('error', failed).on('connect', (client) => client.on('error', () => {}));
  const connect = () =>
    pool.connect().catch((fault) => {
      failed();
      throw fault;
    });
  return new PostgresDialect({ pool: { connect, end: () => pool.end(), options: pool.options } });
}

async function open(
  { dataDir, databaseUrl }: Location,
  { warn = console.error, failed = () => {} }: Listeners,
  serving: boolean,
): Promise<Database> {
  const db: Database = new Kysely({
    dialect: databaseUrl ? await postgres(databaseUrl, failed) : sqliteDialect(openSqlite(dataDir, warn, serving)),
    log: ({ level }) => (level === 'error' ? failed() : undefined),
  });
  try {
    const applied = await appliedMigrations(db);
    if (isNewer(applied))
      throw new Error('This database was written by a newer version of Hairpin. Upgrade, or restore an older backup.');
    if (serving || applied.length === 0) await migrate(db);
    return db;
  } catch (fault) {
    await db.destroy();
    throw fault;
  }
}

/** For the server, which makes the database or brings it up to date. */
export const connect = (location: Location, listeners: Listeners = {}): Promise<Database> =>
  open(location, listeners, true);

/** For commands. It upgrades nothing, since a server of the version before may still be running. */
export function connectAsItIs(location: Location): Promise<Database> {
  if (!location.databaseUrl) requireSqliteFile(location.dataDir);
  return open(location, {}, false);
}
