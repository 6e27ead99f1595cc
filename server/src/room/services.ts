import type { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Config } from '../config/config';
import type { Commits } from '../store/commits';
import type { Database } from '../store/schema/tables';
import type { Workers } from '../workers/pool';
import type { Resources } from './commands/handlers';

/** What the rooms of one process share. */
export interface RoomServices extends Resources {
  readonly config: Config;
  readonly db: Database;
  readonly commits: Commits;
  readonly workers: Workers;
  readonly chatRate: RateLimiterMemory;
}
