import * as fc from 'fast-check';
import { chooseFor } from '../../../bots/choose';
import { GAME_OPTIONS } from '../../../engine/setup';
import { mapTrack } from '../../../solver/testing/maps';
import { roadOf } from '../../../track/query/road';
import { block, strip } from '../../../track/testing/tracks';
import { fieldSize } from '../../../track/track';
import { anyChoice, playChecked } from '../../testing/properties';
import { setupFor } from '../../testing/test-race';
import { CAR_MODELS, DRIVER_GRADES } from '../tables/cars';
import { SKILL_IDS } from '../tables/skills';
import { machine } from '../testing/layouts';
import { isWreck } from './damage';

/** Eight cars squeeze past a wall one square thick, so that pushes meet the edge. */
const alley = mapTrack(
  'SSSSS........#....F',
  'SSSSS........#....F',
  'SSSSS...#....#....F',
  'SSSSS...#.........F',
  '#####...#.........F',
  '#####...#.........F',
);

/** Separating axes in floating point, apart from the rules' own geometry, which rounds a diagonal car by under 1 mm. */
function overlap(a, b) {
  const angle = (car) => (car.heading * Math.PI) / 4;
  const reach = (car, axis) => 40 * Math.abs(Math.cos(angle(car) - axis)) + 20 * Math.abs(Math.sin(angle(car) - axis));
  return [a, b]
    .flatMap((car) => [angle(car), angle(car) + Math.PI / 2])
    .every((axis) => {
      const apart = Math.abs((a.at[0] - b.at[0]) * Math.cos(axis) + (a.at[1] - b.at[1]) * Math.sin(axis));
      return apart < reach(a, axis) + reach(b, axis) - 1;
    });
}

function faultIn({ cars, track, entrants }) {
  const running = cars.filter(({ status }) => status === 'running');
  if (running.some((a, i) => running.slice(0, i).some((b) => overlap(a, b)))) return 'Two cars overlap';
  if (running.some(({ at }) => !roadOf(track).contains(at))) return 'A car is off the road';
  if (running.some(({ damage }) => isWreck(damage))) return 'A wreck is still running';
  if (cars.some(({ at }) => !at.every(Number.isInteger))) return 'A car is between millimetres';
  if (cars.some(({ gear }, i) => gear < 0 || gear > entrants[i].car.topGear)) return 'A car has no such gear';
}

// Choices at random seldom get far, so some races mix in a bot's.
const pickers = [
  [0, 'easy'],
  [0.8, 'reckless'],
  [0.8, 'normal'],
].map(
  ([skill, level]) =>
    (race, prompt, botRandom) =>
      botRandom.fraction() < skill ? chooseFor(race, prompt, level, botRandom) : anyChoice(race, prompt, botRandom),
);

const machines = fc.record({
  model: fc.constantFrom(...CAR_MODELS),
  grade: fc.constantFrom(...DRIVER_GRADES),
  skills: fc.subarray([...SKILL_IDS]),
});

// For a longer search: DELTA_RACES=5000 npx jest shared/src/delta/properties
const numRuns = Number(process.env.DELTA_RACES ?? 24);

test('in random races no cars overlap or leave the road, there is always a choice, the race ends, and saving changes nothing', async () => {
  const seen = new Set();
  const check = (race, events) => {
    for (const { type, how } of events) seen.add(type === 'rammed' ? how : type);
    const fault = faultIn(race);
    if (fault) throw new Error(`${fault} after ${JSON.stringify(events)}`);
  };
  await fc.assert(
    fc.property(
      fc.constantFrom(strip(20, 6), block(), alley),
      fc.array(machines, { minLength: 1, maxLength: 8 }),
      fc.subarray([...GAME_OPTIONS.delta]),
      fc.constantFrom(...pickers),
      fc.string(),
      (track, field, options, pick, seed) => {
        const cars = Math.min(field.length, fieldSize(track, 'delta'));
        const setup = setupFor('delta', cars, { options, entrant: (i) => machine(field[i]) });
        playChecked(setup, track, seed, { pick, check });
      },
    ),
    { seed: 1, numRuns },
  );
  const wanted = ['shunted', 'aside', 'nearest', 'named', 'spun', 'revved', 'turned', 'wrecked', 'placed', 'warned'];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});
