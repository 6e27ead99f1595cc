import type { TunnelState } from '@hairpin/shared/protocol/site';
import type { Logger } from 'pino';
import type { Limits } from './limits';

export interface Config {
  readonly port: number;
  readonly host?: string;
  readonly dataDir: string;
  /** A tunnel's is here only while the tunnel is up. */
  publicUrl?: string;
  tunnel?: TunnelState;
  /** As Express's `trust proxy`: a number of hops, or addresses and subnets. */
  readonly trustProxy?: number | string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  /** Where the cluster's other processes reach this one. */
  readonly clusterHost?: string;
  readonly metricsPort?: number;
  readonly metricsHost?: string;
  /** Rooms that have raced are deleted after this many days unused. Never, if it is not set. */
  readonly keepDays?: number;
  readonly limits: Limits;
  /** How long a bot takes over a move, on average, in milliseconds. */
  readonly botPace: number;
  /** Milliseconds in a second of the room's clocks. Tests shorten it. */
  readonly second: number;
  /** Only tests set this. */
  readonly beatMs?: number;
  readonly clientDir: string;
  readonly workerFile: string;
  readonly log: Logger;
}
