import { Server as Colyseus, LocalDriver, LocalPresence, matchMaker, type Transport } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { Config } from '../config/config';

async function throughRedis(url: string, { log }: Config) {
  const [{ RedisPresence }, { RedisDriver }, { Redis }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
    import('ioredis'),
  ]);
  const client = (): InstanceType<typeof Redis> =>
    new Redis(url, { retryStrategy: () => 250 }).on('error', (err) =>
      log.warn({ cause: err.message }, 'Redis cannot be reached'),
    );
  const driver = client();
  await driver.ping().catch(() => {
    throw new Error('Redis cannot be reached. Check REDIS_URL.');
  });
  return { presence: new RedisPresence(client()), driver: new RedisDriver(driver) };
}

/** Starts Colyseus's matchmaker, and returns what stops it. It is a singleton, so a process runs one server at a time. */
export async function startMatchmaker(config: Config, transport: Transport): Promise<() => Promise<void>> {
  // Enough for a full room; the stock size, twice a room, is mostly empty.
  Encoder.BUFFER_SIZE = 4096;
  const { presence, driver } = config.redisUrl
    ? await throughRedis(config.redisUrl, config)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  // Never `listen()` on this: that would add Colyseus's own matchmaking routes, which are open to anyone.
  new Colyseus({
    transport,
    presence,
    driver,
    gracefullyShutdown: false,
    greet: false,
    // It would log what any client sends wrongly, at whatever rate they send it.
    logger: config.log.child({}, { level: 'silent' }),
  });
  // A dead process is found when somebody needs one of its rooms, so start-up need not wait to look for them.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  return async () => {
    await matchMaker.gracefullyShutdown();
    // Shutting down leaves running the timer that saves the room count, and this is what clears it.
    matchMaker.stats.reset();
    presence.shutdown();
    await driver.shutdown();
  };
}
