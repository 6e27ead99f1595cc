import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import compile from 'icu-minify/compile';

jest.mock('./messages', () => ({ messages: (sources) => sources }));

const files = readdirSync(join(__dirname, 'en'), { recursive: true }).filter((name) => name.endsWith('.ts'));

// A message is compiled when it is first used, and some are used very seldom.
test.each(files)('every message in %s is well formed', (file) => {
  const sources = Object.values(require(join(__dirname, 'en', file))).flatMap(Object.values);
  expect(sources.length).toBeGreaterThan(0);
  for (const source of sources) expect(() => compile(source)).not.toThrow();
});
