import { randomBytes } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import type { Config } from '../config/config';
import { token } from '../crypto/secrets';
import type { Database } from '../store/schema/tables';

/** More than a room writes at once. A write that fails on a full disk leaves room behind it for a smaller one. */
const TRIAL_BYTES = 256 * 1024;

/** However many ask, trials are this many seconds apart. */
const TRIAL_SECONDS = 2;

const WELL = { ok: true } as const;
const UNWELL = refuse('unavailable.database');

/** A real commit that leaves nothing behind. */
function tryWriting(db: Database): Promise<void> {
  // Random, or PostgreSQL would compress it away.
  const row = { id: token(), created_at: 0, card: '', doc: randomBytes(TRIAL_BYTES / 2).toString('hex') };
  return db.transaction().execute(async (inside) => {
    await inside.insertInto('tracks').values(row).execute();
    await inside.deleteFrom('tracks').where('id', '=', row.id).execute();
  });
}

/** Whether the database takes writes. It tries one only when it is asked after a failure, so a healthy server writes nothing. */
export class Health {
  private doubted = false;
  private trial: Promise<boolean> | undefined;
  private nextTrial = 0;

  constructor(private readonly config: Pick<Config, 'dataDir' | 'databaseUrl' | 'second' | 'log'>) {}

  /** The database has failed at something. */
  reportFailure(): void {
    this.doubted = true;
  }

  async check(db: Database): Promise<typeof WELL | Refusal> {
    if (await this.diskIsFull()) this.reportFailure();
    if (this.doubted && performance.now() >= this.nextTrial) this.trial = this.runTrial(db);
    return (await this.trial) === false ? UNWELL : WELL;
  }

  private async runTrial(db: Database): Promise<boolean> {
    this.doubted = false;
    this.nextTrial = Infinity;
    try {
      await tryWriting(db);
      return true;
    } catch (err) {
      this.config.log.error({ err }, 'The health check could not write');
      this.reportFailure();
      return false;
    } finally {
      this.nextTrial = performance.now() + TRIAL_SECONDS * this.config.second;
    }
  }

  private async diskIsFull(): Promise<boolean> {
    if (this.config.databaseUrl) return false;
    return statfs(this.config.dataDir).then(
      ({ bavail, bsize }) => bavail * bsize < TRIAL_BYTES,
      () => true,
    );
  }
}
