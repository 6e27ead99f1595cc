import type { Database, Tables } from '../schema/tables';

/** From this many steps, a commit appends them to `fresh_steps`. */
const CROWDED = 16;
/** Few enough that filing them does not hold up play, and that a reader need not mind scanning them. */
const MOST_FRESH = 3000;

/**
 * Writes steps to SQLite. `steps` is in order of room, so each step of a commit costs a whole page there. A crowded
 * commit appends its steps to a page or two of `fresh_steps`, and they are filed later, many to a page.
 */
export class SqliteSteps {
  /** An earlier run may have left some. */
  private fresh = MOST_FRESH;

  async write(db: Database, rows: readonly Tables['steps'][]): Promise<void> {
    const crowded = rows.length >= CROWDED;
    if (crowded && this.fresh >= MOST_FRESH) {
      await db.insertInto('steps').orIgnore().expression(db.selectFrom('fresh_steps').selectAll()).execute();
      await db.deleteFrom('fresh_steps').execute();
      this.fresh = 0;
    }
    if (crowded) this.fresh += rows.length;
    // A fault undoes the whole commit, so SQLite is spared copying each page in case this statement must be undone.
    await db
      .insertInto(crowded ? 'fresh_steps' : 'steps')
      .orFail()
      .values(rows)
      .execute();
  }
}
