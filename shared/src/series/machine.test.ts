import { diceRule } from '../games/delta/rules/dice';
import { CAR_MODELS, CARS, stockMachine } from '../games/delta/tables/cars';
import { BUDGET, firstBuild, priceOf } from '../garage/build';
import { chancesOf } from '../garage/effects';
import { machineOf } from './machine';
import { opened } from './testing/season';

const SEAT = { id: 'a', model: 'van', grade: 'expert', build: null, handicap: 0 };
const brings = (settings, seat = {}, series = undefined) =>
  machineOf({ settings: { options: [], ownCars: true, balanced: false, ...settings }, series }, { ...SEAT, ...seat });

describe('what a seat brings to a race', () => {
  const build = firstBuild('van', 'Brick');

  test('is an M3 and a professional, unless players choose', () => {
    expect(brings({ ownCars: false }, { build })).toEqual(stockMachine());
    expect(brings({})).toEqual(stockMachine('van', 'expert'));
  });

  test('is its custom car, if it has built one', () => {
    expect(brings({}, { build }).car).toEqual(build);
  });

  test('is tuned when cars are balanced, with no choice of driver, and keeps the car’s special', () => {
    expect(brings({ balanced: true }).car.topGear).toBeGreaterThan(CARS.van.topGear);
    expect(brings({ balanced: true }, { model: 'm3' })).toEqual(stockMachine());
    expect(brings({ balanced: true }, { build }).driver.grade).toBe('professional');
    for (const model of CAR_MODELS) expect(brings({ balanced: true }, { model }).car.special).toBe(CARS[model].special);
  });

  test('is its team’s car in a campaign, whatever it chose', () => {
    expect(brings({}, { build }, opened('campaign', 'a')).car).toEqual(CARS.sedan);
  });

  test('has its handicap added to both dice', () => {
    const boost = (handicap) =>
      chancesOf(diceRule({ options: [] }), brings({ ownCars: false }, { handicap }))['straight-boost'];
    expect([-1, 0, 1].map(boost)).toEqual([(2 * 3) / 36, (3 * 4) / 36, (4 * 5) / 36]);
  });
});

test('the garage’s budget buys an M3, with change from a sedan and not enough for a Zonda', () => {
  expect(priceOf(firstBuild('van', 'Brick'))).toBe(BUDGET);
  expect(priceOf(CARS.sedan)).toBeLessThan(BUDGET);
  expect(priceOf(CARS.zonda)).toBeGreaterThan(BUDGET);
});
