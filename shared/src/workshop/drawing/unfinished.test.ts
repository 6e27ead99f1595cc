import { checkTrack } from '../../track/compile/check';
import { writeTrackFile } from '../../track/format/schema';
import { fileOf } from './file';
import { assemble, STRAIGHT } from './pieces';
import { readUnfinished } from './unfinished';

const STUB = assemble([STRAIGHT], 5.5);

test('a road that cannot be raced is read back as it was written', () => {
  const file = fileOf('Stub', STUB);
  expect(checkTrack(file).track).toBeUndefined();
  expect(readUnfinished(writeTrackFile(file))).toEqual(file);
});

test.each([
  ['has no points', { points: [] }],
  [
    'goes nowhere',
    {
      points: [
        [1, 1],
        [1, 1],
      ],
    },
  ],
  [
    'is far too long',
    {
      points: [
        [-9000, 0],
        [9000, 0],
      ],
    },
  ],
  ['is far too wide', { width: 1e9 }],
  ['is not a road', { kind: 'spiral' }],
])('one that %s is not', (_, change) => {
  expect(readUnfinished(JSON.stringify({ ...fileOf('Stub', STUB), shape: { ...STUB, ...change } }))).toBeUndefined();
});
