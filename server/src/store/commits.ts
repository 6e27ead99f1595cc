import { sql } from 'kysely';
import { writeChange } from './queries/rooms';
import { isSqlite } from './schema/migrations';
import type { Change, Lease } from './schema/records';
import type { Database } from './schema/tables';
import { SqliteSteps } from './sqlite/sqlite-steps';

/** The room has been loaded elsewhere, or deleted, so this copy may no longer write. */
export class StaleLease extends Error {}

interface Write {
  readonly lease: Lease;
  readonly change: Change;
  readonly done: () => void;
  readonly failed: (fault: unknown) => void;
}

/** Keeps a statement within both databases' limits on parameters. */
const MOST_IN_COMMIT = 1000;

/** Gathers the writes of all rooms into shared commits, since reaching the disk costs the same for one row as for many. */
export class Commits {
  private readonly waiting: Write[] = [];
  private running: Promise<void> | undefined;
  private readonly sqlite: SqliteSteps | undefined;
  /** Told of each commit that lands. */
  observe: (seconds: number, steps: number) => void = () => {};

  constructor(private readonly db: Database) {
    if (isSqlite(db)) this.sqlite = new SqliteSteps();
  }

  /** Settles once the change is on disk. After any fault but `StaleLease`, it may or may not be. */
  write(lease: Lease, change: Change): Promise<void> {
    return new Promise((done, failed) => {
      this.waiting.push({ lease, change, done, failed });
      this.running ??= this.run();
    });
  }

  async drained(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    do {
      // Lets every socket that is ready be read first, so that their moves share the commit.
      await new Promise(setImmediate);
      await this.commit(this.waiting.splice(0, MOST_IN_COMMIT));
    } while (this.waiting.length > 0);
    this.running = undefined;
  }

  private async commit(writes: readonly Write[]): Promise<void> {
    try {
      const began = performance.now();
      const stale = await this.db.transaction().execute((db) => this.store(db, writes));
      this.observe((performance.now() - began) / 1000, writes.filter(({ change }) => change.step).length);
      for (const write of writes) stale.includes(write) ? write.failed(new StaleLease()) : write.done();
    } catch (fault) {
      // One room's bad write must not fail the others, so each is tried alone.
      const reachable = () => sql`select 1`.execute(this.db).then(Boolean, () => false);
      if (writes.length > 1 && (await reachable())) for (const write of writes) await this.commit([write]);
      else for (const write of writes) write.failed(fault);
    }
  }

  /** Returns the writes that were refused. */
  private async store(db: Database, writes: readonly Write[]): Promise<Write[]> {
    const ids = writes.map(({ lease }) => lease.id);
    const rows = await db
      .selectFrom('rooms')
      .select(['id', 'epoch'])
      .where('id', 'in', ids)
      .$if(!this.sqlite, (query) => query.orderBy('id').forUpdate())
      .execute();
    const epochs = new Map(rows.map(({ id, epoch }) => [id, epoch]));
    const holds = ({ lease }: Write): boolean => epochs.get(lease.id) === lease.epoch;
    const steps = [];
    for (const { lease, change } of writes.filter(holds)) {
      const { step } = change;
      if (!step || Object.keys(change).length > 1) await writeChange(db, lease.id, change);
      if (!step) continue;
      const { race, n, dice, waiting } = step;
      const [intent, events] = [JSON.stringify(step.intent), JSON.stringify(step.events)];
      steps.push({ room_id: lease.id, race, n, intent, events, dice, waiting });
    }
    if (steps.length > 0) await (this.sqlite?.write(db, steps) ?? db.insertInto('steps').values(steps).execute());
    return writes.filter((write) => !holds(write));
  }
}
