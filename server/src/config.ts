import type { Logger } from 'pino';
import type { Limits } from './limits';

export interface Config {
  readonly port: number;
  readonly host?: string;
  readonly dataDir: string;
  readonly publicUrl?: string;
  /** As Express's `trust proxy`: a number of hops, or addresses and subnets. */
  readonly trustProxy?: number | string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly limits: Limits;
  /** How long a bot takes over a move, on average, in milliseconds. */
  readonly botPace: number;
  /** Milliseconds in a second of the room's clocks. Tests shorten it. */
  readonly second: number;
  readonly clientDir: string;
  readonly workerFile: string;
  readonly log: Logger;
}
