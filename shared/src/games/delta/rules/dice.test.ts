import { handed, TestRace } from '../../testing/test-race';
import { preview } from '../forecast/preview';
import { CARS } from '../tables/cars';
import { act, atGearStep, choiceOf, laidOut } from '../testing/layouts';

const oddsFor = (car, id, options = []) => {
  const race = laidOut([car], { options });
  return preview(race, 0, choiceOf(race, id)).odds;
};

test('the six cars have their printed stats', () => {
  const rows = Object.values(CARS).map((c) => [c.model, c.topGear, c.speed, c.accel, c.handling, c.brake, c.special]);
  expect(rows).toEqual([
    ['m3', 5, 3, 3, 3, 3, undefined],
    ['toyota86', 4, 4, 4, 2, 3, 'drift'],
    ['hellcat', 5, 3, 2, 4, 4, 'hefty'],
    ['zonda', 6, 2, 2, 2, 2, undefined],
    ['sedan', 4, 4, 4, 4, 4, undefined],
    ['van', 3, 5, 5, 5, 5, undefined],
  ]);
});

test.each([
  ['expert', 3],
  ['professional', 4],
  ['rookie', 5],
])('a driver who is %s needs %i+', (grade, need) => {
  expect(oddsFor({ grade }, 'brake').needs.driver).toBe(need);
});

test.each([
  [4, 3, 'success'],
  [3, 3, 'partial'],
  [4, 2, 'partial'],
  [3, 2, 'fail'],
])('a professional’s %i with an M3’s %i is a %s', (driver, car, result) => {
  expect(act(laidOut([{}]), 'straight!', driver, car).events[0].test.result).toBe(result);
});

test('a natural 1 always fails and a natural 6 always succeeds', () => {
  const resultOf = (handicap, face) => act(laidOut([{ handicap }]), 'straight!', face, face).events[0].test.result;
  expect([resultOf(9, 1), resultOf(9, 2), resultOf(-9, 5), resultOf(-9, 6)]).toEqual([
    'fail',
    'success',
    'fail',
    'success',
  ]);
});

/** Plays the choice with every pair of faces, and counts the results. */
function tally(race, id, sides) {
  const counts = { success: 0, partial: 0, fail: 0 };
  for (let roll = 0; roll < sides * sides; roll++) {
    const faces = [Math.floor(roll / sides) + 1, (roll % sides) + 1];
    // The spare dice are for a loss of control.
    const [event] = new TestRace(race).choose(0, id, handed(...faces, 3, 3, 3));
    counts[(event.test ?? event.shifts[0].test).result]++;
  }
  return counts;
}

test.each([
  [3, 12, 18, 6],
  [4, 6, 18, 12],
  [5, 2, 14, 20],
])('over all 36 rolls, a Sharp turn in gear %i gives %i, %i and %i, as previewed', (gear, success, partial, fail) => {
  expect(tally(laidOut([{ gear }]), 'sharp-l', 6)).toEqual({ success, partial, fail });
  expect(oddsFor({ gear }, 'sharp-l')).toMatchObject({ success, partial, fail, outOf: 36, penalty: gear - 3 });
});

describe.each([
  [6, []],
  [10, ['d10']],
])('on the d%i', (sides, options) => {
  test.each(Object.keys(CARS))('the previews of the %s match every roll', (model) => {
    const moving = laidOut([{ model, gear: 3, grade: 'rookie' }], { options });
    const shifting = atGearStep([{ model, gear: 1, grade: 'expert' }], { options });
    for (const [race, id] of [
      [moving, 'brake'],
      [moving, 'straight!'],
      [moving, 'swerve-r'],
      [shifting, 'gear-3'],
    ]) {
      expect(preview(race, 0, choiceOf(race, id)).odds).toMatchObject(tally(race, id, sides));
    }
  });
});

describe('d10, roll low', () => {
  test.each([
    ['zonda', 8],
    ['m3', 7],
    ['sedan', 5],
    ['van', 4],
  ])('the %s’s stats become %i', (model, stat) => {
    expect(oddsFor({ model }, 'brake', ['d10'])).toMatchObject({ outOf: 100, needs: { driver: 5, car: stat } });
  });

  test('a tuned car may have a finer stat of its own', () => {
    expect(oddsFor({ tuned: { d10: { brake: 9 } } }, 'brake', ['d10']).needs.car).toBe(9);
  });

  test.each([
    ['expert', 7],
    ['professional', 5],
    ['rookie', 4],
  ])('a driver who is %s has %i', (grade, stat) => {
    expect(oddsFor({ grade }, 'brake', ['d10']).needs.driver).toBe(stat);
  });

  test('the spin table, the kind of token and the order of play stay on a d6', () => {
    const run = new TestRace(
      laidOut([{ gear: 5 }, { at: [500, 100] }, { at: [500, 500] }], { options: ['d10', 'damage'], order: [0] }),
    );
    const faces = [10, 10, 10, 10, 1, 1, 4, 2, 5];
    const rolled = [];
    run.choose(0, 'brake', { roll: (sides) => faces[rolled.push(sides) - 1] });
    expect(rolled).toEqual([10, 10, 10, 10, 6, 6, 6, 6, 6]);
  });

  test('a penalty lowers the stat', () => {
    expect(oddsFor({ gear: 5 }, 'sharp-l', ['d10']).needs).toEqual({ driver: 3, car: 5 });
  });

  test('a 1 always succeeds and a 10 always fails', () => {
    const resultOf = (handicap, face) =>
      act(laidOut([{ handicap }], { options: ['d10'] }), 'straight!', face, face).events[0].test.result;
    expect([resultOf(-9, 1), resultOf(-9, 2), resultOf(9, 10)]).toEqual(['success', 'fail', 'fail']);
  });
});

describe('skills', () => {
  test('Racing line helps the driver die in turns, and nowhere else', () => {
    const car = { skills: ['racing-line'], gear: 3 };
    expect([oddsFor(car, 'sharp-l').needs, oddsFor(car, 'brake').needs.driver]).toEqual([{ driver: 3, car: 3 }, 4]);
  });

  test('Flat out helps it on a Straight', () => {
    expect(oddsFor({ skills: ['flat-out'] }, 'straight!').needs.driver).toBe(3);
  });

  test('Bruiser helps it in a ram', () => {
    const { events } = act(laidOut([{ skills: ['bruiser'] }, { at: [650, 300] }]), 'straight', 2, 1, 4, 1);
    expect(events[1].tests.map(({ driver }) => driver.need)).toEqual([2, 4]);
  });

  test('Cool head helps it after losing control, and a success then costs only a gear', () => {
    const recovering = (...dice) => act(laidOut([{ skills: ['cool-head'], gear: 4 }]), 'brake', 1, 1, ...dice);
    expect(recovering(2, 3, 1).car).toMatchObject({ heading: 0, gear: 3 });
    expect(recovering(2, 3, 1).log[1]).toMatch(/the car is caught, and is left in gear 3\.$/);
    expect(recovering(2, 2, 1).car).toMatchObject({ heading: 1, gear: 1 });
  });

  test('Quick shift makes a change of two gears free', () => {
    expect(act(atGearStep([{ skills: ['quick-shift'] }]), 'gear-4').car.gear).toBe(4);
  });

  test('Drift offers a turn’s bonus on a partial too', () => {
    expect(act(laidOut([{ skills: ['drift'] }]), 'gentle-l!', 6, 1).events[1].bonuses).toEqual(['drift-l', 'rev']);
  });

  test('Drift makes a chosen drift cost no gear', () => {
    const { race } = act(laidOut([{ skills: ['drift'] }]), 'gentle-l!', 6, 1);
    expect(act(race, 'drift-l').car.gear).toBe(2);
  });
});

test('late braking takes 1 off a turn’s gear penalty, and is no help without one', () => {
  const need = (gear) =>
    act(laidOut([{ gear, tuned: { special: 'late-braking' } }]), 'sharp-l', 6, 1).events[0].test.driver.need;
  expect([3, 4, 5].map(need)).toEqual([4, 4, 5]);
});
