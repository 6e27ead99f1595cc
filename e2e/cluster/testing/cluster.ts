import { FULL_BUILD, serve } from '../../../server/src/testing/command';
import { startCaddy, startPostgres, startRedis } from './daemons';

/** Test clients share one address, answer at once, and come back after every kill. */
export const TEST_FLAGS = ['--bot-pace', '0', '--limit', 'messagesPerSecond=100000,requestsPerMinute=1000000'];

interface Part {
  stop(): Promise<void>;
}

/** Redis, PostgreSQL, and two Hairpin processes behind Caddy. */
export async function startCluster() {
  const started: Part[] = [];
  const stop = () => Promise.all(started.map((part) => part.stop()));
  const keep = async <Kept extends Part>(starting: Promise<Kept>): Promise<Kept> => {
    const part = await starting;
    started.push(part);
    return part;
  };
  try {
    const redis = await keep(startRedis());
    const postgres = await keep(startPostgres());
    const env = { REDIS_URL: redis.url, DATABASE_URL: postgres.url, TRUST_PROXY: 'loopback' };
    const servers = await Promise.all([1, 2].map(() => keep(serve(TEST_FLAGS, { entry: FULL_BUILD, env }))));
    const proxy = await keep(startCaddy(servers));
    return { url: proxy.url, redis, postgres, servers, stop };
  } catch (fault) {
    await stop();
    throw fault;
  }
}
