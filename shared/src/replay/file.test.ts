import * as fc from 'fast-check';
import { tell } from '../commentary/race-log';
import { RaceLog } from '../games/log';
import { BUILT_IN, builtInTrack } from '../track/catalogue/built-in';
import { readReplay, toReplay } from './file';
import { MAX_EVENTS, MAX_REPLAY_BYTES, MAX_VALUES } from './limits';
import { exceedsSizeLimits } from './size-limits';
import { scramble, setupOf } from './testing/replays';
import { verify } from './verify';
import { writeReplay } from './write';

const delta = scramble(setupOf('delta', 2), 'delta', 25);
const vector = scramble(setupOf('vector', 2), 'vector', 12);
const text = writeReplay(vector);

function reading(replay, change) {
  const copy = structuredClone(replay);
  change(copy);
  return () => toReplay(copy);
}

test.each([
  ['as written', Buffer.from(text)],
  ['with a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['indented', Buffer.from(JSON.stringify(vector, null, 4))],
])('a replay reads the same %s', (_, bytes) => {
  expect(readReplay(bytes)).toEqual(vector);
});

test.each([
  ['', 'The file is empty.'],
  ['PK\x03\x04', 'This is not a Hairpin replay.'],
  ['{}', 'This is not a Hairpin replay.'],
  ['{"format": "hairpin-track"}', 'This is a track, not a replay.'],
  ['{"format": "hairpin-replay", "version": 2}', 'version 2 of the format. Update Hairpin'],
  ['{"format": "hairpin-replay", "version": 1}', 'setup is missing'],
  ['{"format": "hairpin-replay", "vers', 'not valid JSON'],
])('%j is refused', (contents, words) => {
  expect(() => readReplay(Buffer.from(contents))).toThrow(words);
});

test('a file over the limit is refused unread', () => {
  expect(() => readReplay(new Uint8Array(MAX_REPLAY_BYTES + 1))).toThrow('larger than 32 MB');
});

const first = ({ steps }) => steps[3].events[0];
const many = (count, value) => Array(count).fill(value);

test.each([
  [(file) => Object.assign(first(file), { car: 2 }), 'steps[3].events[0].car is more than 1'],
  [(file) => Object.assign(first(file), { to: 'far' }), 'steps[3].events[0].to is not of the type'],
  [(file) => Object.assign(first(file), { type: 'drove' }), 'steps[3].events[0].type is not one that Hairpin knows'],
  [(file) => Object.assign(first(file), { to: [9000, 0] }), 'in steps[3], a car is far from the track'],
  [({ steps }) => steps.splice(1, 2), 'a car moves without being on the track'],
  [({ steps }) => steps.push(steps[3]), 'the race goes on after its end'],
  [({ steps }) => steps[3].events.push(...many(2, { type: 'placed', car: 0 })), 'a car is placed twice'],
  [({ steps }) => steps.splice(0), 'it has no steps'],
  [({ setup }) => Object.assign(setup, { laps: 1e9 }), 'setup.laps is more than 10'],
  [({ track }) => Object.assign(track, { startRows: [[track.startRows[0][0]]] }), 'more cars than its track has'],
  [({ track }) => track.edge.push(many(MAX_VALUES, 'x')), 'track is too large'],
  [({ track }) => track.edge.push(many(500, [0, 0, 900, 900]).flat()), 'too intricate'],
  [({ track }) => track.gates.push(...many(9, [0, 0, 50_000, 50_000])), 'too intricate'],
  [({ track }) => track.route.push([900_000, 0]), 'its track is in pieces'],
  [
    (file) => Object.assign(file, { steps: many(MAX_EVENTS + 1, { intent: { type: 'start' }, events: [] }) }),
    '200,000',
  ],
])('damage is named: %#', (change, words) => {
  expect(reading(vector, change)).toThrow(words);
});

test('no built-in track is too heavy', () => {
  expect(BUILT_IN.filter(({ id }) => exceedsSizeLimits(builtInTrack(id)))).toEqual([]);
});

test.each([
  ['vector', vector],
  ['delta', delta],
])('a mangled %s replay is refused in plain words, or else can be shown and checked', async (_, replay) => {
  const values = fc.oneof(
    fc.integer({ min: -2, max: 9 }),
    fc.constantFrom([], [0], null),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const places = fc.tuple(fc.constantFrom('steps', 'steps', 'setup', 'track'), fc.array(fc.nat(), { minLength: 1 }));
  await fc.assert(
    fc.property(places, values, ([top, turns], value) => {
      const mangle = (file) => {
        let [holder, key] = [file, top];
        for (const turn of turns) {
          const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[turn % keys.length]];
        }
        holder[key] = value;
      };
      let read;
      try {
        read = reading(replay, mangle)();
      } catch (fault) {
        return fault.message.startsWith('This replay is damaged: ');
      }
      const log = new RaceLog(read.setup, read.track);
      for (const event of read.steps.flatMap(({ events }) => events)) {
        tell(log.race, event);
        log.add([event]);
      }
      return typeof verify(read).ok === 'boolean';
    }),
    { numRuns: 120, seed: 1 },
  );
});
