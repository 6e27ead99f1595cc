import * as fc from 'fast-check';
import { SeededDice } from '../../dice/seeded';
import { distance, type Point, SQUARE } from '../../geometry/point';
import { writeTrackFile } from '../../track/format/schema';
import { skippable } from '../../track/testing/skips';
import type { Track } from '../../track/track';
import { readTrack } from './read-track';
import { csv, egg, eight, geoJson, gpxRoute, gpxTrack, kml, onEarth, read, sample } from './testing/samples';
import { boxOf } from './trace';

const EGG = sample(egg);
const EARTH = onEarth(EGG);
const plain = read(csv(EGG));

/** How far, in squares, a track's route strays from the plain egg's. */
const strays = ({ route }: Track) =>
  Math.max(...route.map((point) => Math.min(...plain.track.route.map((other) => distance(point, other))))) / SQUARE;

test('a circuit keeps its proportions, north up, and its start and direction', () => {
  const { route, circuit, games, length, grid } = plain.track;
  const [[left, top], [right, bottom]] = boxOf(route);
  expect((right - left) / (bottom - top)).toBeCloseTo(1.92, 1);
  expect(route[0]![1] - top).toBeLessThan(2 * SQUARE);
  expect(grid[0]!.heading).toBe(0);
  expect([circuit, games, plain.warnings]).toEqual([true, ['vector', 'delta'], []]);
  expect(length).toBeCloseTo(200, -1);
});

test.each([
  ['GeoJSON', geoJson(EARTH)],
  ['a GeoJSON polygon', JSON.stringify({ type: 'Polygon', coordinates: [[...EARTH, EARTH[0]]] })],
  ['GeoJSON across the date line', geoJson(onEarth(EGG, 180))],
  [
    'map ways out of order',
    geoJson(EARTH.slice(0, 41), [...EARTH.slice(60), EARTH[0]!], EARTH.slice(40, 61).reverse()),
  ],
  ['a GPX route', gpxRoute(EARTH)],
  ['a GPX track with a pause, among waypoints', gpxTrack(EARTH.slice(0, 30), EARTH.slice(30))],
  ['a GPX track with a lost fix', gpxTrack(EARTH.with(20, [0, 0]).with(50, [10.5, 60]))],
  ['KML', kml(EARTH)],
  ['KML typed with spaces and a stray &', kml(EARTH).replaceAll(',', ', ').replace('<name>', 'Pit & lane<name>')],
  ['a KML recording', `<kml><gx:Track>${EARTH.map((at) => `<gx:coord>${at.join(' ')} 0</gx:coord>`)}</gx:Track></kml>`],
  [
    'GPX waypoints alone',
    gpxRoute(EARTH)
      .replace(/<\/?rte>/g, '')
      .replaceAll('rtept', 'wpt'),
  ],
  [
    'CSV with widths',
    ['# x_m, y_m, w_tr_right_m, w_tr_left_m', ...EGG.map((at) => `${at.join(', ')}, 5, 5`)].join('\n'),
  ],
  ['CSV with no heading, at model scale', EGG.map(([x, y]) => `${x / 100},${y / 100}`).join('\n')],
  ['CSV with a title and decimal commas', `My lap\n\n${csv(EGG).replaceAll(',', ';').replaceAll('.', ',')}`],
  ['CSV with other columns first', ['s_m\ty_m\tx_m', ...EGG.map(([x, y], i) => `${i * 5}\t${y}\t${x}`)].join('\r\n')],
  ['CSV in degrees', ['Latitude,Longitude', ...EARTH.map(([lon, lat]) => `${lat},${lon}`)].join('\n')],
])('%s gives the same circuit', (_, text) => {
  const { track, warnings } = read(text);
  expect([track.circuit, warnings, track.grid[0]!.heading]).toEqual([true, [], 0]);
  expect(strays(track)).toBeLessThan(1);
});

test('text in UTF-16 is read', () => {
  expect(readTrack(Buffer.from(`\ufeff${csv(EGG)}`, 'utf16le'), 'sample').file).toEqual(plain.file);
});

test('the name comes from the file, or else from its name', () => {
  expect(read(kml(EARTH), 'a.kml').file.name).toBe('Egg');
  expect(read(csv(EGG), 'laps/home_loop.csv').file.name).toBe('home loop');
});

test('what is imported and saved reads back the same', () => {
  expect(read(writeTrackFile(plain.file))).toEqual({ ...plain, scaled: false });
});

test('the lap can be chosen', () => {
  expect(read(csv(EGG), 'egg', { lap: 120 }).track.length).toBeCloseTo(120, -1);
  expect(() => read(csv(EGG), 'egg', { lap: 5 })).toThrow(/from 60 to 2000/);
});

test('a shaky recording of several laps gives one lap', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 12, max: 60 }), fc.integer({ min: 60, max: 900 }), (tenths, count) => {
      const dice = new SeededDice(`${count}`);
      const shaky = sample(egg, count, tenths / 10).map(([x, y]): Point => [x + dice.roll(9), y + dice.roll(9)]);
      const { track } = read(csv(shaky));
      expect(track.circuit).toBe(true);
      expect(strays(track)).toBeLessThan(2);
    }),
    { seed: 1, numRuns: 6 },
  );
});

test('the drive to the circuit is left out', () => {
  const approach = Array.from({ length: 10 }, (_, i): Point => [0, 700 - 40 * i]);
  const { track, warnings } = read(csv([...approach, ...sample(egg, 80, 3)]));
  expect(strays(track)).toBeLessThan(2);
  expect(warnings).toEqual(['The recording goes round about 3 times. One lap was used.']);
});

test('a line that does not come back is a sprint', () => {
  const { track, warnings } = read(csv(EGG.slice(0, 50)));
  expect([track.circuit, warnings.length]).toEqual([false, 1]);
});

test('of separate lines the longest is used', () => {
  const { track, warnings } = read(
    geoJson(onEarth(EGG.slice(5, 15).map(([x, y]) => [x, y - 40])), [...EARTH, EARTH[0]!]),
  );
  expect(strays(track)).toBeLessThan(1);
  expect(warnings).toEqual(['The file has 2 separate lines. The longest was used.']);
});

test.each([
  ['a true crossing is kept', sample(eight), 3],
  ['roads side by side are parted', sample((turn) => [600 * Math.cos(turn), 8 * Math.sin(turn)]), 2],
  ['a waist is opened', sample((turn) => [600 * Math.cos(turn), Math.sin(turn) * (5 + 500 * Math.cos(turn) ** 2)]), 2],
])('%s, and nothing can be skipped', (_, points, edges) => {
  const { track } = read(csv(points));
  expect(track.edge).toHaveLength(edges);
  expect(skippable(track, 5.5)).toEqual([]);
});

test.each([
  [' \n', /empty/],
  ['{"type":', /not valid JSON/],
  ['{"type":"Point","coordinates":[1,2]}', /no line/],
  ['{"type":"LineString","coordinates":[[1,2],[3,"4"]]}', /must be \[longitude, latitude\]/],
  ['{"type":"LineString","coordinates":[[1,2],[34,135]]}', /latitude 135 is not a place/],
  ['<gpx><trk><trkseg><trkpt lat="1" lon="2"/>', /not valid XML.*cut short/],
  ['<gpx><rte><rtept lat="1,5" lon="2"/></rte></gpx>', /latitude "1,5" must both be numbers/],
  ['<svg/>', /neither GPX nor KML/],
  ['PK\x03\x04', /Unzip/],
  ['x,y\n1,2\n3,four\n5,6\n7,8', /Line 3, column 2: "four" is not a number/],
  ['x,y\nn/a,2\n3,4\n5,6\n7,8', /Line 2, column 1: "n\/a" is not a number/],
  ['x,y\n1,2\n#DIV/0!,4\n5,6\n7,8', /Line 3, column 1: "#DIV\/0!" is not a number/],
  ['x,y\n1,2\n1,2\n1,2', /do not make a line/],
  [csv(EARTH, ''), /look like degrees/],
])('%j is refused with the cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('files past the limits are refused', () => {
  expect(() => readTrack(new Uint8Array(10 * 1024 * 1024 + 1), 'big')).toThrow(/10 MB/);
  expect(() => read(`<gpx>${'<trkpt/>'.repeat(200_001)}</gpx>`)).toThrow(/200,000 points/);
});

test('a damaged file gives a track or a plain error', async () => {
  const few = onEarth(sample(egg, 8));
  const texts = fc.constantFrom(geoJson(few), gpxTrack(few), kml(few), csv(sample(egg, 8)), '3,4\nS..F\nS..F\nS..F');
  await fc.assert(
    fc.property(texts, fc.nat(), fc.nat(30), fc.string({ maxLength: 3 }), (text, place, cut, patch) => {
      const at = place % text.length;
      let outcome: unknown;
      try {
        outcome = read(text.slice(0, at) + patch + text.slice(at + cut)).track.version;
      } catch (fault) {
        outcome = (fault as Error).name;
      }
      expect([1, 'Error']).toContain(outcome);
    }),
    { seed: 1, numRuns: 30 },
  );
});
