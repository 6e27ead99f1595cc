import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameOf } from '@hairpin/shared/games/play';
import { vectorPlanning } from '@hairpin/shared/games/vector/planning';
import { LIMITS } from '../config/limits';
import { DASH } from '../testing/series';
import { useServer } from '../testing/server';
import { Workers } from '../workers/pool';
import { RoomRace } from './race/room-race';

// The answers that the server gives by itself. An empty room is unloaded after a second here.
const site = useServer({ second: 10, botPace: 150 });

afterEach(() => jest.restoreAllMocks());

const surprise = () => {
  throw new Error('Surprise');
};

async function race(bots) {
  const [ann] = await site.room('Ann');
  await ann.set({ track: (await ann.post('tracks', DASH)).id });
  for (let bot = 0; bot < bots; bot++) await ann.do('add-bot', { level: 'normal' });
  await ann.start();
  return ann;
}

const breakBots = () => jest.spyOn(site.running.services.workers, 'botChoice');

async function untilFinished(guest) {
  while ((await guest.post('races', { link: guest.link })).races.length === 0) await sleep(100);
}

test.each([
  ['throws', () => breakBots().mockRejectedValueOnce(new Error('Surprise'))],
  ['chooses what is not allowed', () => breakBots().mockResolvedValueOnce('the moon')],
  ['never works', () => breakBots().mockRejectedValue(new Error('Surprise'))],
])('a bot that %s does not hold the race up, whatever else happens in the room', async (_, fault) => {
  const broken = fault();
  const ann = await race(1);
  const enough = () => ann.race.round > 2;
  const fidget = async () => {
    while (!enough()) await ann.do('rename', { name: 'Ann' });
  };
  await Promise.all([ann.drive(enough), fidget()]);
  expect(broken.mock.calls.length).toBeGreaterThan(2);
  expect(ann.race.cars[1].status).toBe('running');
});

test('a planned move that cannot be played is dropped, and its player asked', async () => {
  const ann = await race(0);
  await ann.move();
  jest.spyOn(RoomRace.prototype, 'propose').mockImplementationOnce(surprise).mockImplementationOnce(surprise);
  await ann.do('plan', { car: 0, moves: [{ choice: '1,0', from: gameOf(ann.race).planning.stance(ann.race, 0) }] });
  await ann.until(() => ann.all('notice').length > 0);
  expect(ann.all('notice')).toEqual(['Ann’s plan was dropped: the server could not play it.']);
  expect(await ann.move()).toBeUndefined();
});

test('a standing order that throws leaves the question to its player', async () => {
  jest.spyOn(vectorPlanning, 'byOrder').mockImplementation(surprise);
  const ann = await race(0);
  expect(await ann.move()).toBeUndefined();
});

test('a bot’s job that never ends is stopped', async () => {
  const workerFile = join(site.dataDir, 'stuck.mjs');
  writeFileSync(workerFile, 'export default () => { for (;;); }');
  const workers = new Workers({ workerFile, limits: { ...LIMITS, botSeconds: 0.5 } });
  await expect(workers.botChoice('track', {}, 0, 'easy')).rejects.toMatchObject({ name: 'AbortError' });
  await workers.close();
});

test('bots finish a race that everyone has left', async () => {
  const ann = await race(3);
  await ann.do('retire', { car: 0 });
  await ann.leave();
  await untilFinished(ann);
  expect((await ann.post('my-rooms', { links: [ann.link] })).rooms).toMatchObject([{ status: 'results' }]);
});

test('and one that a restart left on a bot’s move, once somebody looks at their rooms', async () => {
  const ann = await race(1);
  await ann.do('retire', { car: 0 });
  await site.restart();
  expect((await ann.post('my-rooms', { links: [ann.link] })).rooms).toMatchObject([{ status: 'racing' }]);
  await untilFinished(ann);
});
