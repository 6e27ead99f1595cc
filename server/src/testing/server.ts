import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { pino } from 'pino';
import { LIMITS } from '../config/limits';
import { startServer } from '../server';
import { sqliteFile } from '../store/sqlite/sqlite-file';
import { scratch } from './command';
import { Guest } from './guest';

/** A real server on a real database, for the tests of one file. */
export function useServer({ limits, database, ...settings } = {}) {
  const dataDir = scratch();
  writeFileSync(join(dataDir, 'index.html'), '<head><!--head--></head>');
  if (database) copyFileSync(database, sqliteFile(dataDir));
  const site = { dataDir, logged: [], guests: [] };

  async function start(port = 0) {
    site.running = await startServer({
      port,
      host: '127.0.0.1',
      dataDir,
      // Test clients answer far faster than people do.
      limits: { ...LIMITS, messagesPerSecond: 100_000, ...limits },
      botPace: 0,
      second: 1000,
      clientDir: dataDir,
      workerFile: resolve('node_modules/.cache/hairpin/server/worker.cjs'),
      log: pino({}, { write: (line) => site.logged.push(line) }),
      ...settings,
    });
    site.url = `http://127.0.0.1:${site.running.port}`;
    site.db = site.running.services.db;
  }

  site.restart = async () => {
    await site.running.stop();
    await start();
  };

  // A client may learn that its socket has closed before the server does.
  site.untilGone = async ({ roomId, sessionId }) => {
    while (matchMaker.getLocalRoomById(roomId)?.clients.some((client) => client.sessionId === sessionId))
      await setImmediate();
  };

  site.guest = (name) => {
    const guest = new Guest(site, name);
    site.guests.push(guest);
    return guest;
  };

  /** A room with these people in it, the first as host. */
  site.room = async (...names) => {
    const guests = names.map(site.guest);
    const link = await guests[0].create();
    for (const guest of guests) await guest.join(link);
    await Promise.all(guests.map((guest) => guest.until(() => guest.room.seats.length === Math.min(8, names.length))));
    return guests;
  };

  beforeAll(() => start());
  afterEach(() => Promise.all(site.guests.splice(0).map((guest) => guest.leave())));
  afterAll(async () => {
    await site.running.stop();
    rmSync(dataDir, { recursive: true });
  });
  return site;
}
