import * as fc from 'fast-check';
import { chooseFor } from '../../bots/choose';
import { GAME_OPTIONS } from '../../engine/setup';
import { inMillimetres } from '../../geometry/point';
import { mapTrack } from '../../solver/testing/maps';
import { roadOf } from '../../track/query/road';
import { block, strip } from '../../track/testing/tracks';
import { anyChoice, playChecked } from '../testing/properties';
import { setupFor } from '../testing/test-race';

const funnel = mapTrack('SS....###..F', 'SS.#..#....#', 'SS.....#.###', 'SS..#....###');

// Choices at random seldom get far, so some races mix in a bot's.
const pickers = [0, 0.7, 0.95].map(
  (skill) => (race, prompt, botRandom) =>
    botRandom.fraction() < skill ? chooseFor(race, prompt, 'normal', botRandom) : anyChoice(race, prompt, botRandom),
);

test('in random races nobody is off the road, there is always a choice, the race ends, and saving changes nothing', async () => {
  const seen = new Set();
  const check = (race, events) => {
    for (const { type } of events) seen.add(type);
    const off = race.cars.filter(
      ({ status, onTrack, at }) => status !== 'finished' && onTrack && !roadOf(race.track).contains(inMillimetres(at)),
    );
    if (off.length > 0) throw new Error(`A car is off the road at ${off[0].at}`);
  };
  await fc.assert(
    fc.property(
      fc.constantFrom(strip(20, 6), block(), funnel),
      fc.integer({ min: 1, max: 8 }),
      fc.subarray([...GAME_OPTIONS.vector]),
      fc.constantFrom(...pickers),
      fc.string(),
      (track, cars, options, pick, seed) => {
        playChecked(setupFor('vector', cars, { options }), track, seed, { pick, check });
      },
    ),
    { seed: 1, numRuns: 40 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['crashed', 'restarted', 'placed', 'sealed', 'warned', 'retired']));
});
