import { type Dialect, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import type { Config } from '../config';
import { migrate } from './migrations';
import { makeDataDir, sqliteFile } from './sqlite-file';
import type { Database } from './tables';

export type Location = Pick<Config, 'dataDir' | 'databaseUrl'>;

function sqlite(dataDir: string): Dialect {
  makeDataDir(dataDir);
  const database = new Sqlite(sqliteFile(dataDir));
  // FULL makes each commit reach the disk before anyone is shown the move.
  database.exec(
    'pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
  );
  return new SqliteDialect({ database });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: 15_000,
    // A process that is paused inside a commit must not keep its rooms' rows from their next owner.
    idle_in_transaction_session_timeout: 3000,
  });
  // A lost connection also fails its query, which is where it is handled. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

export async function connect({ dataDir, databaseUrl }: Location): Promise<Database> {
  const db: Database = new Kysely({ dialect: databaseUrl ? await postgres(databaseUrl) : sqlite(dataDir) });
  await migrate(db).catch(async (fault) => {
    await db.destroy();
    throw fault;
  });
  return db;
}
