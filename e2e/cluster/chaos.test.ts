import { FULL_BUILD, serve } from '../../server/src/testing/command';
import { chaos } from './testing/chaos';
import { startCluster, TEST_FLAGS } from './testing/cluster';

// The short form of `npm run bench:chaos`.
const SHORT = { rooms: 6, kills: 6 };
let running;

afterEach(() => running?.stop());

test('one server is killed again and again, and every race finishes and verifies', async () => {
  running = await serve(TEST_FLAGS, { entry: FULL_BUILD });
  expect((await chaos(running, [running], SHORT)).races).toBeGreaterThanOrEqual(SHORT.rooms);
});

test('a cluster’s processes are killed in turn, and every race finishes and verifies', async () => {
  running = await startCluster();
  expect((await chaos(running, running.servers, SHORT)).races).toBeGreaterThanOrEqual(SHORT.rooms);
});
