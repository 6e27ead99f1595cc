import { standings } from '../engine/standings';
import { rollsIn } from '../games/delta/rolls';
import { act, atGearStep, FAIL, laidOut, PARTIAL, SUCCESS } from '../games/delta/testing/layouts';
import { RaceLog } from '../games/log';
import { botReplay, scramble, setupOf } from '../replay/testing/replays';
import { reviewDelta } from './delta';
import { decidingMoments } from './moments';

/** A log that begins with cars laid out by hand. */
function logFrom(race, ...steps) {
  const log = new RaceLog(race, race.track);
  log.races[0] = race;
  for (const events of steps) log.add(events);
  return log;
}

const after = (race, id, ...dice) => logFrom(race, act(race, id, ...dice).events);
const told = (log) => decidingMoments(log, reviewDelta(log)).map(({ text }) => text);

const TURN = { type: 'turn', geared: true };
const END = { type: 'ended', how: 'complete' };
const drove = (race, car, toGo, more = {}) => {
  const { at, heading, gates } = race.cars[car];
  return { type: 'drove', car, template: 'straight', side: 0, via: [], to: { at, heading, gates, toGo }, ...more };
};

describe('risks and luck', () => {
  test('a tested turn is a risk at the odds that it had, and each of its dice counts towards luck', () => {
    const { risks, luck } = reviewDelta(after(laidOut([{ gear: 3 }]), 'sharp-l', PARTIAL));
    // The driver passes on 4+ and the car on 3+.
    expect(risks).toMatchObject([{ kind: 'turn', what: 'Sharp left in gear 3', failed: false }]);
    expect(risks[0].danger).toBeCloseTo((3 / 6) * (2 / 6));
    expect(luck[0]).toMatchObject({ rolled: 2, passed: 1 });
    expect(luck[0].expected).toBeCloseTo(3 / 6 + 4 / 6);
    expect(luck[0].spread).toBeCloseTo(Math.sqrt(1 / 4 + 2 / 9));
  });

  test('a move with no roll is no risk', () => {
    const review = reviewDelta(after(laidOut([{}]), 'gentle-l'));
    expect(review).toMatchObject({ risks: [], luck: [{ rolled: 0, expected: 0 }] });
  });

  test('fighting a spin is luck, but not a risk that was chosen', () => {
    const { risks, luck } = reviewDelta(after(laidOut([{ gear: 3 }]), 'sharp-l', FAIL, SUCCESS, 1));
    expect(risks).toMatchObject([{ failed: true }]);
    expect(luck[0]).toMatchObject({ rolled: 4, passed: 2 });
  });

  test('a jump of two gears is a risk', () => {
    const { risks } = reviewDelta(after(atGearStep([{ gear: 2 }]), 'gear-4', FAIL));
    expect(risks).toMatchObject([{ kind: 'gear', what: 'Gear 2 to 4', failed: true }]);
  });

  test('a ram is the rammer’s risk alone: the chance of scoring less', () => {
    const log = after(laidOut([{}, { at: [640, 300] }]), 'straight', FAIL, SUCCESS, SUCCESS, 1);
    const { risks, luck } = reviewDelta(log);
    expect(risks).toMatchObject([{ car: 0, kind: 'ram', what: 'Ram on Ben', failed: true }]);
    expect(risks[0].danger).toBeCloseTo((1 / 6) * (5 / 6) + (1 / 2) * (1 / 3));
    expect(luck[1]).toMatchObject({ rolled: 2, passed: 2 });
    expect(told(log)).toEqual(['Ann loses a ram with Ben.']);
  });

  test('a test or a ram is no risk when the edge or the finish leaves nothing to lose', () => {
    const kinds = (...move) => reviewDelta(after(...move)).risks.map(({ kind }) => kind);
    const TIE = [PARTIAL, PARTIAL].flat();
    expect(kinds(laidOut([{ at: [1950, 300], gear: 5 }]), 'sharp-l', FAIL)).toEqual([]);
    expect(kinds(laidOut([{ at: [500, 40], gear: 5 }]), 'sharp-l', PARTIAL)).toEqual([]);
    expect(kinds(laidOut([{ at: [1950, 300] }]), 'straight!', PARTIAL)).toEqual([]);
    expect(kinds(laidOut([{ at: [1880, 300] }]), 'straight!', PARTIAL)).toEqual(['boost']);
    expect(kinds(laidOut([{ at: [1880, 300] }, { at: [1970, 330] }]), 'straight', TIE)).toEqual([]);
    const cornered = [
      { at: [500, 140], heading: 6 },
      { at: [530, 50], heading: 6 },
    ];
    expect(kinds(laidOut(cornered), 'straight', TIE)).toEqual([]);
    expect(kinds(laidOut(cornered, { options: ['damage'] }), 'straight', TIE)).toEqual(['ram']);
  });

  test('a stored roll is judged by what its dice needed then', () => {
    const race = laidOut([{ gear: 3 }]);
    const [event] = act(race, 'sharp-l', SUCCESS).events;
    const hard = { face: 6, need: 6, passed: true };
    const { risks, luck } = reviewDelta(
      logFrom(race, [{ ...event, test: { ...event.test, driver: hard, car: hard } }]),
    );
    expect(risks[0].danger).toBeCloseTo(25 / 36);
    expect(luck[0].expected).toBeCloseTo(2 / 6);
  });

  test('on a d10, low faces pass', () => {
    const { luck } = reviewDelta(after(laidOut([{ gear: 3 }], { options: ['d10'] }), 'sharp-l', [1, 10]));
    expect(luck[0].passed).toBe(1);
    expect(luck[0].expected).toBeCloseTo(0.5 + 0.7);
  });
});

describe('positions and moments', () => {
  const grid = laidOut([{ at: [600, 100] }, { at: [500, 400] }], { turn: 0 });
  const far = grid.cars[0].toGo;

  test('the chart has the grid, then the order at the end of each turn', () => {
    const log = logFrom(grid, [TURN], [drove(grid, 1, far - 100), TURN], [drove(grid, 0, far - 200)], [END]);
    expect(reviewDelta(log).turns).toEqual([
      { turn: 0, upTo: 1, order: [0, 1] },
      { turn: 1, upTo: 2, order: [1, 0] },
      { turn: 2, upTo: 4, order: [0, 1] },
    ]);
  });

  test('a mishap that costs the lead is told, and so is the move that takes it for good', () => {
    const steps = [[TURN], [drove(grid, 0, far, { stop: 'edge' })], [drove(grid, 1, far - 100)], [TURN]];
    const log = logFrom(grid, ...steps, [{ type: 'placed', car: 1 }, END]);
    expect(decidingMoments(log, reviewDelta(log))).toMatchObject([
      { step: 1, car: 0, text: 'Ann hits the edge in gear 2, and falls from 1st to 2nd.' },
      { step: 2, car: 1, text: 'Ben takes the lead for good.' },
    ]);
  });

  test('a place that was lost before a mishap is not put down to it', () => {
    const steps = [[TURN], [drove(grid, 1, far - 100)], [drove(grid, 0, far, { stop: 'edge' })], [TURN], [END]];
    expect(told(logFrom(grid, ...steps))).toEqual(['Ann hits the edge in gear 2.']);
  });

  test('a winner does not get away with a ram in a move that spins it', () => {
    const race = laidOut([{ gear: 3 }, { at: [600, 300] }]);
    const won = (...dice) => told(logFrom(race, act(race, 'sharp-l', ...dice).events, [{ type: 'placed', car: 0 }]));
    expect(won(PARTIAL, PARTIAL, PARTIAL)).toContain('Ann gets away with a 31% risk: Ram on Ben.');
    expect(won(FAIL, PARTIAL, PARTIAL, SUCCESS, 1).join()).not.toContain('gets away');
  });

  test('in seeded races, every place that is named was held, before the moment and after it', () => {
    const told = { falls: 0, leads: 0 };
    for (let seed = 0; seed < 12; seed++) {
      const setup = setupOf('delta', 6, { options: seed % 2 ? ['damage'] : [] });
      const { track, steps } = botReplay(setup, Array(6).fill('easy'), `${seed}`);
      const events = steps.map((step) => step.events);
      const log = new RaceLog(setup, track, events);
      for (const { step, turn, car, text } of decidingMoments(log, reviewDelta(log))) {
        const [before, ...later] = log.races.slice(step).map((race) => standings(race).indexOf(car) + 1);
        const [, from, to] = text.match(/falls from (\d).. to (\d)/)?.map(Number) ?? [];
        if (from) {
          told.falls++;
          const over = log.races.findIndex((race) => race.turn > turn + 1 || race.ended);
          expect([from, to]).toEqual([before, later[over - step - 1]]);
          expect(to).toBeGreaterThan(from);
        } else if (text.includes('for good')) {
          told.leads++;
          expect(before).toBeGreaterThan(1);
          expect(new Set(later)).toEqual(new Set([1]));
        }
      }
    }
    expect(told.falls).toBeGreaterThan(12);
    expect(told.leads).toBeGreaterThan(5);
  });

  test('a race that nobody won has no decisive lead', () => {
    expect(told(logFrom(grid, [TURN], [drove(grid, 1, far - 100)], [{ type: 'ended', how: 'abandoned' }]))).toEqual([]);
  });

  test.each(['one', 'two', 'three'])('in random race %s, every test is counted and the moments are few', (seed) => {
    const { setup, track, steps } = scramble(setupOf('delta', 5, { options: ['damage'] }), seed);
    const events = steps.map((step) => step.events);
    const log = new RaceLog(setup, track, events);
    const review = reviewDelta(log);
    const dice = events
      .flat()
      .flatMap(rollsIn)
      .flatMap((roll) => roll.dice);
    expect(review.luck.reduce((sum, { passed }) => sum + passed, 0)).toBe(dice.filter(({ passed }) => passed).length);
    expect(review.turns.map(({ turn }) => turn)).toEqual([...Array(log.race.turn + 1).keys()]);
    const at = decidingMoments(log, review).map(({ step }) => step);
    expect(at.length).toBeGreaterThan(0);
    expect(at.length).toBeLessThanOrEqual(6);
    expect(at).toEqual(at.toSorted((a, b) => a - b));
  });
});
