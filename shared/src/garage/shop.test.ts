import { diceRule, statFaces } from '../games/delta/rules/dice';
import { STATS } from '../games/delta/tables/cars';
import { SKILL_IDS } from '../games/delta/tables/skills';
import { effectsOf } from './effects';
import { PARTS } from './parts';
import { buy, offersTo, REPAIR_PRICE } from './shop';
import { NEW_TEAM, teamMachine } from './team';

const D6 = diceRule({ options: [] });
const D10 = diceRule({ options: ['d10'] });
const RICH = { money: 99_999, experience: 999 };
const DENTED = { ...NEW_TEAM, damage: { wheel: 2, engine: 1, crew: 1 } };

const offer = (team, item, rule = D6) => offersTo(rule, team).find((one) => one.item === item);
const bought = (...items) =>
  teamMachine(
    D6,
    items.reduce((team, item) => offer(team, item).after, NEW_TEAM),
  );

test.each([
  ['turbo', { speed: 3 }],
  ['tyres', { handling: 3 }],
  ['weight', { handling: 3 }],
  ['brakes', { brake: 3, special: 'late-braking' }],
  ['gearing', { accel: 3 }],
  ['top-gear', { topGear: 5 }],
])('%s takes a sedan to %j, and changes nothing else', (item, change) => {
  expect(bought(item).car).toEqual({ ...bought().car, ...change });
});

test('a driver rises from rookie to expert, a grade at a time', () => {
  expect([bought('grade'), bought('grade', 'grade')].map(({ driver }) => driver.grade)).toEqual([
    'professional',
    'expert',
  ]);
});

test('a repair removes one token, and is offered only for damage that the car has', () => {
  const repaired = buy(D6, DENTED, RICH, 'wheel', REPAIR_PRICE);
  expect(repaired.damage).toEqual({ wheel: 1, engine: 1, crew: 1 });
  expect(repaired.spent).toEqual({ money: REPAIR_PRICE, experience: 0 });
  expect(buy(D6, NEW_TEAM, RICH, 'wheel', REPAIR_PRICE).code).toBe('sold-out');
});

test('money buys parts and experience buys skills, and neither stands in for the other', () => {
  const [turbo, drift] = ['turbo', 'drift'].map((item) => offer(NEW_TEAM, item).price);
  expect(buy(D6, NEW_TEAM, { money: turbo, experience: 0 }, 'turbo', turbo).parts).toEqual({ turbo: 1 });
  expect(buy(D6, NEW_TEAM, { ...RICH, money: turbo - 1 }, 'turbo', turbo).reason).toBe(
    `Turbo costs $${turbo}, and you have $${turbo - 1}.`,
  );
  expect(buy(D6, NEW_TEAM, { ...RICH, experience: drift - 1 }, 'drift', drift).code).toBe('too-dear');
});

test('a purchase sent twice does not buy the next stage', () => {
  for (const rule of [D6, D10]) {
    for (const item of Object.keys(PARTS)) {
      const { price, after } = offer(NEW_TEAM, item, rule);
      expect(buy(rule, after, RICH, item, price).ok).toBe(false);
    }
  }
});

describe.each([
  ['d6', D6, 5, 4],
  ['d10', D10, 9, 6],
])('on the %s', (_, rule, bestFaces, brakeFaces) => {
  test('buying everything ends with no stat past its best', () => {
    let team = DENTED;
    while (offersTo(rule, team).length > 0) team = offersTo(rule, team)[0].after;
    const { car, driver } = teamMachine(rule, team);
    expect(STATS.map((stat) => statFaces(rule, car, stat))).toEqual([bestFaces, bestFaces, bestFaces, brakeFaces]);
    expect(car.topGear).toBe(6);
    expect(driver).toEqual({ grade: 'expert', skills: SKILL_IDS });
  });

  test('every first purchase but a top gear shows odds that it raises, and none that it lowers', () => {
    const team = { ...NEW_TEAM, damage: { wheel: 1, engine: 1, crew: 0 } };
    const offers = offersTo(rule, team).filter(({ item }) => item !== 'top-gear');
    for (const { after } of offers) {
      const effects = effectsOf(rule, teamMachine(rule, team), teamMachine(rule, after));
      expect(effects.length).toBeGreaterThan(0);
      expect(effects.filter((effect) => effect.after < effect.before)).toEqual([]);
    }
  });
});

test('the odds shown are exact: a turbo takes a rookie’s boost from 6 in 36 to 8 in 36', () => {
  expect(effectsOf(D6, bought(), bought('turbo'))).toEqual([{ id: 'straight-boost', before: 6 / 36, after: 8 / 36 }]);
});
