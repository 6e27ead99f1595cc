import { execFile } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratch, serve } from '../../server/src/testing/command';
import { TEST_FLAGS } from './testing/cluster';
import { openRace, playOn } from './testing/returning-guest';

const npm = (cwd, ...args) => promisify(execFile)('npm', [...args, '--no-audit', '--no-fund'], { cwd });
let folder;
let server;
let guests = [];

beforeEach(() => {
  folder = scratch();
  writeFileSync(join(folder, 'package.json'), '{}');
});
afterEach(async () => {
  // They would try to come back for ever, and keep Jest from ending.
  await Promise.all(guests.map((guest) => guest.leave()));
  await server?.stop();
  rmSync(folder, { recursive: true });
});

async function tarball() {
  await npm('.', 'pack', '--pack-destination', folder);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

test.each([
  ['npm pack’s tarball', tarball],
  ['a git URL', () => `git+file://${process.cwd()}`],
])('installed from %s, the command serves the page and a race', async (_, source) => {
  await npm(folder, 'install', await source());
  server = await serve(TEST_FLAGS, { entry: join(folder, 'node_modules/.bin/hairpin'), cwd: folder });
  expect(await (await fetch(server.url)).text()).toContain('<script');
  guests = await openRace([server, server]);
  await Promise.all(guests.map((guest) => playOn(guest)));
  await guests[0].checkReplays();
});
