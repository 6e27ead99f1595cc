import type { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Config } from '../config/config';
import type { Commits } from '../store/commits';
import type { Database } from '../store/tables';
import type { TrackCache } from '../tracks/track-cache';
import type { Workers } from '../workers/pool';
import type { Pulse } from './heartbeat';
import type { Relay } from './relay';

/** What the rooms and routes of one process share. */
export interface Services {
  readonly config: Config;
  readonly db: Database;
  readonly commits: Commits;
  readonly workers: Workers;
  readonly tracks: TrackCache;
  readonly pulse: Pulse;
  /** Where other processes send the sockets of this one's rooms. Known once it is listening. */
  relay?: Relay;
  readonly chatRate: RateLimiterMemory;
}
