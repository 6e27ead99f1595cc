import { prompts } from '../../play';
import { preview } from '../forecast/preview';
import { act, choiceOf, FAIL, idsOf, laidOut, PARTIAL, SUCCESS } from '../testing/layouts';

const alone = (car = {}, options = []) => laidOut([car], { options });

describe('templates', () => {
  test.each([
    ['brake', [580, 300], 0],
    ['straight!', [660, 300], 0],
    ['gentle-l!', [637, 243], 7],
    ['gentle-r!', [637, 357], 1],
    ['swerve-l!', [637, 243], 0],
    ['swerve-r!', [637, 357], 0],
    ['sharp-l!', [580, 220], 6],
    ['sharp-r!', [580, 380], 2],
    ['tight-r!', [568, 328], 1],
    ['uturn-l!', [500, 220], 4],
  ])('on a partial, %s moves to %j facing %i, as previewed, and no more happens', (id, at, heading) => {
    const race = alone({ gear: 1 }, ['expansion']);
    expect(act(race, id, PARTIAL)).toMatchObject({ types: ['drove'], car: { at, heading, gear: 1 } });
    expect(preview(race, 0, choiceOf(race, id)).end).toEqual({ at, heading });
  });

  test('a diagonal Straight is 16 cm too', () => {
    expect(act(alone({ heading: 1 }), 'straight').car.at).toEqual([613, 413]);
  });

  test('U-turn and Tight come only with the expansion', () => {
    expect(idsOf(alone({ gear: 5 })).join(' ')).toBe(
      'straight straight! gentle-l gentle-r swerve-l swerve-r sharp-l sharp-r brake',
    );
  });

  /** For gears 1 to 6: a dash where no test is needed, or else the penalty. */
  const penalties = (id, options, car = {}) =>
    [1, 2, 3, 4, 5, 6]
      .map((gear) => alone({ ...car, gear }, options))
      .map((race) => preview(race, 0, choiceOf(race, id)).odds?.penalty ?? '-')
      .join('');

  test.each([
    ['brake', '000000'],
    ['straight', '------'],
    ['straight!', '000000'],
    ['gentle-l', '----01'],
    ['swerve-l', '--0123'],
    ['sharp-l', '--0123'],
    ['tight-l', '---012'],
    ['uturn-l', '-01234'],
  ])('must-test gears and penalties for %s are %s', (id, expected) => {
    expect(penalties(id, ['expansion'])).toBe(expected);
  });

  test.each([
    ['zonda', [], '-----0'],
    ['m3', [], '----01'],
    ['sedan', [], '---012'],
    ['van', [], '--0123'],
    ['zonda', ['d10'], '-----0'],
    ['m3', ['d10'], '----01'],
    ['sedan', ['d10'], '---012'],
    ['van', ['d10'], '--0123'],
  ])('with linked handling, a %s %j tests every turn by its grip: %s', (model, more, expected) => {
    for (const id of ['gentle-l', 'swerve-l', 'sharp-l', 'tight-l', 'uturn-l']) {
      expect(penalties(id, ['linked-handling', 'expansion', ...more], { model })).toBe(expected);
    }
    expect(penalties('brake', ['linked-handling', ...more], { model })).toBe('000000');
  });

  test.each([
    ['brake', 'brake', ['drift-l', 'drift-r', 'skid-l', 'skid-r', 'pass']],
    ['straight!', 'speed', ['boost', 'pass']],
    ['gentle-l!', 'handling', ['drift-l', 'rev', 'pass']],
    ['swerve-l!', 'handling', ['drift-r', 'rev', 'pass']],
    ['sharp-r!', 'handling', ['drift-r', 'rev', 'pass']],
    ['tight-l!', 'handling', ['drift-l', 'rev', 'pass']],
    ['uturn-r!', 'handling', ['drift-r', 'rev', 'pass']],
  ])('%s tests %s, and a success offers %j', (id, stat, bonuses) => {
    const { race, events } = act(alone({ gear: 1 }, ['expansion']), id, SUCCESS);
    expect([events[0].test.stat, idsOf(race)]).toEqual([stat, bonuses]);
  });

  test.each(['brake', 'gentle-l!', 'swerve-l!', 'sharp-l!', 'tight-l!', 'uturn-l!'])(
    'a car that fails %s completes it and then loses control',
    (id) => {
      const race = alone({ gear: 1 }, ['expansion']);
      expect(act(race, id, FAIL, SUCCESS, 1)).toMatchObject({
        types: ['drove', 'spun'],
        car: { at: act(race, id, PARTIAL).car.at },
      });
    },
  );

  test('a Straight that fails moves only 8 cm', () => {
    expect(act(alone(), 'straight!', FAIL)).toMatchObject({ types: ['drove'], car: { at: [580, 300], gear: 2 } });
  });
});

describe('bonuses', () => {
  const after = (id, car = {}) => act(alone({ gear: 4, ...car }), id, SUCCESS).race;

  test('a boost is 8 cm more, with no test', () => {
    expect(act(after('straight!'), 'boost').car).toMatchObject({ at: [740, 300], gear: 4 });
  });

  test('out of a turn, the car die alone decides the boost', () => {
    expect(act(after('sharp-r'), 'rev', 3).car.at).toEqual([580, 460]);
    expect(act(after('sharp-r'), 'rev', 2).car.at).toEqual([580, 380]);
    expect(preview(after('sharp-r'), 0, choiceOf(after('sharp-r'), 'rev')).odds).toMatchObject({
      success: 4,
      outOf: 6,
    });
  });

  test.each([
    [5, 2, 'speed'],
    [5, 4, 'accel'],
    [4, 2, 'accel'],
  ])('with top gear %i, Accel 3+ and Speed %i+, that die rolls against %s', (topGear, speed, stat) => {
    expect(act(after('sharp-r', { tuned: { topGear, speed } }), 'rev', 1).events[0].stat).toBe(stat);
  });

  test.each([
    ['m3', 4, 'drift-l', 7, 3],
    ['m3', 4, 'skid-r', 2, 2],
    ['m3', 1, 'skid-l', 6, 0],
    ['m3', 4, 'pass', 0, 4],
    ['toyota86', 4, 'drift-r', 1, 4],
    ['toyota86', 4, 'skid-r', 2, 2],
  ])('a %s in gear %i that takes %s faces %i where it stood, in gear %i', (model, gear, id, heading, left) => {
    expect(act(after('brake', { model, gear }), id).car).toMatchObject({ at: [580, 300], heading, gear: left });
  });

  test('a boost can hit the edge', () => {
    expect(act(after('straight!', { at: [500, 200], heading: 6 }), 'boost').car).toMatchObject({
      at: [500, 1],
      gear: 0,
    });
  });
});

describe('losing control', () => {
  const lose = (...dice) => act(alone({ gear: 5 }), 'brake', FAIL, ...dice);

  test.each([
    [1, 6],
    [2, 6],
    [3, 6],
    [4, 2],
    [5, 2],
    [6, 2],
  ])('a success skids 90 degrees (on a %i, to heading %i) and costs 2 gears', (die, heading) => {
    expect(lose(SUCCESS, die).car).toMatchObject({ heading, gear: 3 });
  });

  test.each([1, 2, 3, 4, 5, 6])('a %i on the spin table turns that many eighths clockwise', (die) => {
    expect(lose(PARTIAL, die).car).toMatchObject({ heading: die, gear: 2 });
    expect(lose(FAIL, die).car).toMatchObject({ heading: die, gear: 0 });
  });

  test('the roll has no gear penalty', () => {
    expect(act(alone({ gear: 5 }), 'sharp-l', FAIL, 4, 3, 1).events[1].test.result).toBe('success');
  });

  test('a car that is still rolling may stop dead', () => {
    const { race } = lose(PARTIAL, 4);
    expect([act(race, 'stop').car.gear, act(race, 'pass').car.gear]).toEqual([0, 2]);
    expect(prompts(lose(FAIL, 4).race)).toEqual([]);
  });

  test('the log gives every die with what it needed', () => {
    expect(act(alone({ gear: 4 }), 'sharp-l', 4, 3, 5, 2, 3).log).toEqual([
      'Ann drives a Sharp left. Handling test at −1 for speed: driver’s 4 misses 5+, car’s 3 misses 4+, a fail.',
      'Ann loses control. Handling test: driver’s 5 makes 4+, car’s 2 misses 3+, a partial. On a 3 the car spins 135° clockwise, and is left in gear 1.',
    ]);
  });
});
