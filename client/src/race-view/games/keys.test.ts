import { playOut } from '@hairpin/shared/bots/play-out';
import { withCar } from '@hairpin/shared/engine/race';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import { RaceLog } from '@hairpin/shared/games/log';
import { prompts } from '@hairpin/shared/games/play';
import { setupFor, TestRace } from '@hairpin/shared/games/testing/test-race';
import { movePrompt } from '@hairpin/shared/games/vector/rules';
import { block } from '@hairpin/shared/track/testing/tracks';
import { deltaKeys } from './delta/keys';
import { vectorKeys } from './vector/keys';

const distinct = (items) => new Set(items).size === items.length;

test.each([
  ['vector', [], vectorKeys],
  ['delta', [], deltaKeys],
  ['delta', ['standing-start', 'expansion', 'd10', 'damage'], deltaKeys],
])(
  'in %s with %j, every choice has a button with its own name, and every move its own key',
  (game, options, keysFor) => {
    const setup = setupFor(game, 3, { options, entrant: () => stockMachine() });
    const { steps } = playOut(setup, block(), ['normal', 'reckless', 'easy'], 'keys');
    const { races } = new RaceLog(
      setup,
      block(),
      steps.map(({ events }) => events),
    );
    for (const race of races.slice(1, 40)) {
      for (const prompt of prompts(race)) {
        const pads = [false, true].map((testTurns) =>
          keysFor(race, prompt, { help: 'none', testTurns }).filter(({ open }) => open),
        );
        expect(new Set(pads.flat().map(({ id }) => id))).toEqual(new Set(prompt.choices.map(({ id }) => id)));
        for (const pad of pads) {
          expect(distinct(pad.map(({ label }) => label))).toBe(true);
          expect(distinct(pad.flatMap(({ codes }) => codes))).toBe(true);
          expect(pad.filter(({ aside, codes }) => !aside && codes.length === 0)).toEqual([]);
        }
      }
    }
  },
);

test('only full help marks a move that must end in a crash', () => {
  const { race: opened } = TestRace.start(setupFor('vector', 1), block());
  // Twelve squares from the wall at speed 5: after 4, it rolls 3, 2 and 1 more, but after 6 it cannot stop.
  const race = withCar(opened, 0, { at: [28, 3], speed: [5, 0], onTrack: true, gates: 1 });
  const toneOf = (id, help) => vectorKeys(race, movePrompt(race, 0), { help }).find((key) => key.id === id).tone;
  expect(toneOf('1,0', 'crashes')).toBe('danger');
  expect(toneOf('-1,0', 'crashes')).toBeUndefined();
  expect(toneOf('1,0', 'stopping')).toBeUndefined();
});
