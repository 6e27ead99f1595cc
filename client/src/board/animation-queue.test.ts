import { RaceLog } from '@hairpin/shared/games/log';
import { setupFor, TestRace } from '@hairpin/shared/games/testing/test-race';
import { strip } from '@hairpin/shared/track/testing/tracks';
import { Playback } from './animation-queue';
import { vectorScene } from './vector/scene';

/** A lone car creeping down a strip. Step 1 is the draw, step 2 its start, and each later step a move. */
function watching(upTo) {
  const setup = setupFor('vector', 1);
  const track = strip();
  const run = TestRace.start(setup, track);
  for (const choice of ['0,3', '1,0', ...Array(30).fill('0,0')]) run.choose(0, choice);
  const log = new RaceLog(
    setup,
    track,
    run.steps.map((step) => step.events),
  );
  const heard = [];
  const shown = [];
  const playback = new Playback(log, vectorScene, {
    onEvent: (event, before) => heard.push([event.type, before.cars[0].at[0]]),
    onShown: (steps) => shown.push(steps),
  });
  playback.seek(upTo, false);
  return { playback, log, heard, shown };
}

function msToFinish(playback) {
  let ms = 0;
  for (; playback.busy; ms += 10) playback.advance(10);
  return ms;
}

test('a step forward is animated, and each event is reported with the race before it', () => {
  const { playback, log, heard, shown } = watching(5);
  playback.seek(6, true);
  playback.advance(150);
  expect(heard).toEqual([['moved', 3]]);
  expect(playback.sprites.at(-1).at).toEqual([175, 150]);
  expect(shown).toEqual([5]);
  playback.advance(150);
  expect(heard.at(-1)).toEqual(['round', 4]);
  expect(shown).toEqual([5, 6]);
  expect(playback.race).toBe(log.races[6]);
});

test('a queue of moves speeds up', () => {
  const { playback } = watching(5);
  playback.seek(13, true);
  expect(msToFinish(playback)).toBeLessThan(8 * 300 * 0.6);
});

test.each([
  ['a step back', 4, true],
  ['a long leap', 30, true],
  ['any step with animation off', 6, false],
])('%s is drawn at once, in silence', (_, upTo, animate) => {
  const { playback, log, heard, shown } = watching(5);
  playback.seek(upTo, animate);
  expect(playback.busy).toBe(false);
  expect(playback.race).toBe(log.races[upTo]);
  expect(heard).toEqual([]);
  expect(shown).toEqual([5, upTo]);
});

test('hiding the tab in the middle of a move finishes it', () => {
  const { playback, log } = watching(5);
  playback.seek(7, true);
  playback.advance(100);
  playback.seek(7, false);
  expect(playback.race).toBe(log.races[7]);
});

test('watching and jumping leave the same marks, and stepping back rubs them out', () => {
  const { playback } = watching(2);
  playback.seek(10, true);
  msToFinish(playback);
  const watched = playback.marks;
  expect(watched).toHaveLength(9);
  playback.seek(4, true);
  expect(playback.marks).toEqual(watched.slice(0, 3));
  playback.seek(10, false);
  expect(playback.marks).toEqual(watched);
});
