import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LIMITS } from './config/limits';
import { useServer } from './testing/server';

const site = useServer({ limits: LIMITS });

test('the protocol page’s example takes a seat and finishes a race, within the default limits', async () => {
  const ann = site.guest('Ann');
  await ann.join(await ann.create({ game: 'vector' }));
  await ann.set({ track: 'teacup', laps: 1 });
  const bot = promisify(execFile)(process.execPath, ['docs/example-bot.mjs', `${site.url}/r/${ann.link}`]);
  await Promise.race([bot, ann.until(() => ann.room.seats.length === 2)]);
  await ann.start();
  await Promise.all([bot, ann.drive()]);
  expect(ann.race.entrants[1].name).toBe('Tortoise');
  expect(ann.race.cars[1].status).toBe('finished');
});
