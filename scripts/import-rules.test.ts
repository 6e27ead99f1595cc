import { importFaults, importsOf } from './import-rules';

const faultsIn = (files) => importFaults(Object.entries(files).flatMap(([file, source]) => importsOf(file, source)));

test('imports that run one way are allowed', () => {
  expect(
    faultsIn({
      'src/app/main.ts': "import { a } from '../net/api';\nimport './styles.css';",
      'src/net/api.ts': "import { b } from './sockets/socket';",
    }),
  ).toEqual([]);
});

test.each([
  ['a type', "import type { B } from '../a/two';"],
  ['a lazy import', "const b = import('../a/two');"],
  ['a file further down', "import { b } from '../a/deep/two';"],
])('a circle of three folders is refused, when it is closed by %s', (_, last) => {
  const files = { 'src/a/one.ts': "import { b } from '../b/one';", 'src/b/one.ts': "export { c } from '../c/one';" };
  expect(faultsIn({ ...files, 'src/c/one.ts': last })).toEqual([expect.stringMatching(/circle:(\n.* imports .*){3}$/)]);
});

test('a folder and one inside it may not import each other', () => {
  expect(faultsIn({ 'src/a/one.ts': "import './b/one';", 'src/a/b/one.ts': "import '../two';" })).toHaveLength(1);
});

test('a feature may not use another', () => {
  expect(faultsIn({ 'client/src/features/home/Home.tsx': "import { Seats } from '../lobby/Seats';" })).toEqual([
    expect.stringContaining('another feature'),
  ]);
});
