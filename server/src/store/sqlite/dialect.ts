import type { SQLInputValue, StatementSync } from 'node:sqlite';
import { type Dialect, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import type { OpenSqlite } from './sqlite-file';

/** SQLite can undo a change of schema. Told so, Kysely commits migrations and their records together. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Kysely hands over a statement's values as one list, and Node takes them one by one. */
const forKysely = (statement: StatementSync): SqliteStatement => ({
  reader: statement.columns().length > 0,
  all: (values) => statement.all(...(values as SQLInputValue[])),
  run: (values) => statement.run(...(values as SQLInputValue[])),
  iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
});

/** Kysely's SQLite dialect, on Node's own SQLite. */
export function sqliteDialect({ database, close }: OpenSqlite): Dialect {
  return new TransactionalDialect({
    database: {
      close,
      prepare: (text) => forKysely(database.prepare(text)),
      get inTransaction() {
        return database.isTransaction;
      },
    },
  });
}
