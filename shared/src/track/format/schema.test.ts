import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { solve } from '../../solver/solve';
import { readTrack } from '../../workshop/import/read-track';
import { builtInTrack } from '../catalogue/built-in';
import { map, road } from '../testing/files';
import { parseTrackFile, trackSchema, writeTrackFile } from './schema';

test('a track that is written reads back the same', async () => {
  const coordinate = fc.double({ min: -9999, max: 9999, noNaN: true }).map((value) => value + 0);
  const lines = fc.array(fc.tuple(coordinate, coordinate)).map((points) => road(points));
  const maps = fc.array(fc.stringMatching(/^[#.SF]*$/)).map((rows) => map(...rows));
  const names = fc.string({ unit: 'binary', maxLength: 20 }).map((name) => `<${name}>`);
  await fc.assert(
    fc.property(fc.oneof(lines, maps), names, (file, name) => {
      expect(parseTrackFile(writeTrackFile({ ...file, name }))).toEqual({ ...file, name });
    }),
    { seed: 1 },
  );
});

test.each([
  [{ ...map('SF'), version: 2 }, /version 2.*Update Hairpin/],
  [{ ...map('SF'), name: ' ' }, /name must be text/],
  [map('S?F'), /shape.rows.0 may hold only/],
  [road('0,0 1,"a"'), /shape.points.1.1 must be a number/],
  [null, /it must be an object/],
])('a faulty file is refused with the cause', (json, message) => {
  expect(() => parseTrackFile(JSON.stringify(json))).toThrow(message);
});

test('a compiled track survives a trip through JSON, unless it is vast', () => {
  const track = builtInTrack('pretzel')!;
  expect(trackSchema.parse(JSON.parse(JSON.stringify(track)))).toEqual(track);
  expect(trackSchema.safeParse({ ...track, gates: [[0, 0, 900_000, 900_000]] }).success).toBe(false);
});

// People keep these files. A later version of the format gets fixtures of its own, and these stay as they are.
test.each([
  ['circuit-v1', { name: 'Kitchen Table', circuit: true, length: 88, games: ['vector', 'delta'] }, 24],
  ['map-v1', { name: 'Corner', circuit: false, games: ['vector'] }, 4],
])('a saved %s file opens as the same track', (name, facts, par) => {
  const { track } = readTrack(readFileSync(`${__dirname}/../testing/fixtures/${name}.hairpin.json`), name);
  expect(track).toMatchObject(facts);
  expect(solve(track).moves).toBe(par);
});
