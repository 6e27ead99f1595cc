import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { road } from '@hairpin/shared/track/testing/files';
import { hairpin, scratch } from '../../testing/command';

const folder = scratch();
afterAll(() => rmSync(folder, { recursive: true }));

const MILLIMETRE = 72 / 25.4;

/** Each page's size in millimetres, and every stream of the file unpacked. */
async function print(...args: string[]) {
  const out = join(folder, 'out.pdf');
  expect(await hairpin(['print', ...args, '-o', out])).toMatchObject({ status: 0, stderr: '' });
  const pdf = readFileSync(out, 'latin1');
  const pages = [...pdf.matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g)].map((box) =>
    box.slice(1).map((points) => Math.round(Number(points) / MILLIMETRE)),
  );
  const streams = [...pdf.matchAll(/\nstream\n(.*?)\nendstream/gs)].map(([, packed]) =>
    inflateSync(Buffer.from(packed!, 'latin1')).toString('latin1'),
  );
  return { pages, streams };
}

test('a built-in track is one sheet of A4', async () => {
  expect((await print('teacup')).pages.map((page) => page.toSorted())).toEqual([[210, 297]]);
});

test('a large track has a key and only the sheets with road on them, and its name stays text', async () => {
  const file = join(folder, 'large.json');
  writeFileSync(file, JSON.stringify({ ...road('50,0 180,0 180,230 0,230 0,0'), name: '鈴 🏁' }));
  const { pages, streams } = await print(file, '--paper', 'letter');
  // Three sheets by three, less the one in the middle.
  expect(pages).toEqual(Array(1 + 8).fill([216, 279]));
  expect(streams.filter((stream) => stream.includes('begincmap')).join()).toMatch(/<9234>.*<d83cdfc1>/s);
});

test('templates are drawn in true millimetres', async () => {
  const { pages, streams } = await print('--templates');
  expect(pages).toEqual(Array(2).fill([210, 297]));
  const scales = streams.flatMap((stream) => [...stream.matchAll(/^(\S+) 0 0 \1 \S+ \S+ cm$/gm)].map(([, by]) => by));
  expect(new Set(scales)).toEqual(new Set(['1', MILLIMETRE.toFixed(6)]));
  // A far corner of the Straight, which is 4 cm by 16.
  expect(streams.join()).toMatch(/^20 -160 [ml]$/m);
});

test.each([
  [[], 'Give either a TRACK or --templates.'],
  [['nowhere'], '"nowhere" is neither a file nor a built-in track'],
])('print %j is refused, and writes nothing', async (args, message) => {
  const out = join(folder, 'refused.pdf');
  expect(await hairpin(['print', ...args, '-o', out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(out)).toBe(false);
});
