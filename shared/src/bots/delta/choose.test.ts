import { SeededDice } from '../../dice/seeded';
import { preview } from '../../games/delta/forecast/preview';
import { act, atGearStep, choiceOf, FAIL, laidOut, onward, PARTIAL, SUCCESS } from '../../games/delta/testing/layouts';
import { prompts } from '../../games/play';
import { builtInTrack } from '../../track/catalogue/built-in';
import { block } from '../../track/testing/tracks';
import { chooseFor } from '../choose';
import { BOT_LEVELS } from '../roster/levels';
import { simulate } from '../simulate';
import { profileOf } from './car-profile';

const track = block();
const CAREFUL = ['easy', 'normal', 'expert'];

const pick = (race, level) => chooseFor(race, prompts(race)[0], level, new SeededDice('botRandom'));
const picks = (race, levels = BOT_LEVELS) => levels.map((level) => pick(race, level));

describe('alone', () => {
  test('before a corner only the reckless bot takes top gear', () => {
    const race = atGearStep([{ at: [1550, 150], gates: 1, gear: 4 }], { track });
    expect(picks(race)).toEqual(['gear-5', 'gear-4', 'gear-4', 'gear-4']);
  });

  test('on a long straight the better bots take it too', () => {
    expect(picks(atGearStep([{ gear: 4 }]), ['normal', 'expert'])).toEqual(['gear-5', 'gear-5']);
  });

  test('a boost is tried when the odds favour it, and not when they do not', () => {
    expect(picks(laidOut([{ model: 'zonda', gear: 4 }]), ['normal', 'expert'])).toEqual(['straight!', 'straight!']);
    const van = laidOut([{ model: 'van', grade: 'rookie', gear: 3 }]);
    expect(picks(van, ['normal', 'expert'])).toEqual(['straight', 'straight']);
  });

  test.each(CAREFUL)('%s declines a boost into the edge', (level) => {
    const { race } = act(laidOut([{ at: [500, 160], heading: 7, gear: 4 }]), 'straight!', SUCCESS);
    expect(pick(race, level)).toBe('pass');
  });

  test.each(BOT_LEVELS)('%s stops dead when spun backwards, and then faces down the road', (level) => {
    const { race } = act(laidOut([{ gear: 4 }]), 'brake', FAIL, PARTIAL, 4);
    expect(pick(race, level)).toBe('stop');
    expect(pick(onward(act(race, 'stop').race).race, level)).toBe('face-0');
  });
});

test('only a car with the stock car’s odds uses its value table', () => {
  const follows = (car, layout) => profileOf(laidOut([car], layout), 0).stock;
  expect([follows({}), follows({}, { options: ['damage'] })]).toEqual([true, true]);
  expect([
    follows({ model: 'toyota86' }),
    follows({ grade: 'rookie' }),
    follows({}, { options: ['d10'] }),
  ]).not.toContain(true);
});

describe('in traffic', () => {
  const hits = (race, level) => preview(race, 0, choiceOf(race, pick(race, level))).hits;

  test.each(['normal', 'expert'])('%s names the car in its way, rather than ram it or go round', (level) => {
    const race = laidOut(
      [
        { at: [800, 150], gear: 4 },
        { model: 'hellcat', grade: 'expert', at: [900, 150], gear: 4 },
      ],
      { track, laps: 3 },
    );
    expect(pick(race, level)).toBe('name-1');
  });

  test('an expert looks for rams that a normal bot goes round', () => {
    const places = [600, 640, 680].flatMap((x) => [70, 110, 170, 210].map((y) => [x, y]));
    const races = places.map((at) =>
      laidOut(
        [
          { at: [480, 140], gear: 4 },
          { at, gear: 4 },
        ],
        { order: [0] },
      ),
    );
    const rams = (level) => races.filter((race) => hits(race, level).length > 0).length;
    expect(rams('expert')).toBeGreaterThan(rams('normal'));
  });
});

describe('whole races', () => {
  const settings = { game: 'delta', track, seed: 's' };

  test('every level gets round two laps, with any car', () => {
    const cars = ['zonda', 'van', 'hellcat', 'toyota86'];
    const { byBot } = simulate({ ...settings, bots: BOT_LEVELS, cars, laps: 2, races: 1 });
    expect(byBot.map(({ finishes }) => finishes)).toEqual([1, 1, 1, 1]);
  });

  test('between them the bots use every template and every trick', () => {
    const used = new Set();
    const bots = Array(6).fill('normal');
    simulate({ ...settings, track: builtInTrack('pizza-box'), bots, cars: ['toyota86'], races: 3 }, (_, { steps }) => {
      for (const { type, template, how } of steps.flatMap(({ events }) => events)) used.add(type).add(template ?? how);
    });
    const templates = ['straight', 'gentle', 'swerve', 'sharp', 'brake'];
    expect([...used]).toEqual(expect.arrayContaining([...templates, 'boost', 'revved', 'drift', 'rammed', 'named']));
  });

  test('what bots remember of earlier races changes no choice', () => {
    const race = (on) => simulate({ ...settings, track: on, bots: ['normal', 'normal'], races: 1 });
    expect(race(track)).toEqual(race(block()));
  });

  test('a reckless bot loses control far more often than a careful one', () => {
    const [normal, reckless] = ['normal', 'reckless'].map(
      (level) => simulate({ ...settings, bots: [level], races: 8 }).byBot[0],
    );
    expect(reckless.lossesOfControl).toBeGreaterThan(2 * normal.lossesOfControl);
  });
});
