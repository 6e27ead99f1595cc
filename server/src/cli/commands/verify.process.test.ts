import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hairpin, scratch } from '../../testing/command';

const REPLAY = 'shared/src/replay/fixtures/version-1-delta.json';

test('hairpin verify passes a true replay, and prints its hashes', async () => {
  const { status, stdout } = await hairpin(['verify', REPLAY]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Every roll .*\nSeed hash: \w{64}\nLog hash: +\w{64}\n/);
});

test('hairpin verify fails on a changed die, and names its place', async () => {
  const path = join(scratch(), 'loaded.json');
  writeFileSync(path, readFileSync(REPLAY, 'utf8').replace('"face":1', '"face":6'));
  const { status, stdout, stderr } = await hairpin(['verify', path, '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, fault: { step: expect.any(Number) } });
  expect(stderr).toMatch(/fails at steps\[\d+\], turn \d+, \w+\. .* the seed gives 1\./);
});
