import { atGearStep, choiceOf, laidOut } from '../games/delta/testing/layouts';
import { percent } from '../text/numbers';
import { describeChoice } from './delta-choices';

const told = (race, id) => describeChoice(race, 0, choiceOf(race, id)).explanation;
const damage = { options: ['damage'] };
const offered = (...bonuses) => ({ offers: [{ kind: 'bonus', car: 0, bonuses }] });

test('a move that meets nothing has the odds of its test, or no roll', () => {
  expect(told(laidOut([{ gear: 3 }]), 'straight')).toBe('No roll.');
  expect(told(laidOut([{ gear: 4 }]), 'sharp-l')).toBe(
    'Handling test at −1: 17% earns a bonus, 50% moves, 33% loses control.',
  );
});

test('a ram is a roll, and adds to the danger of a turn', () => {
  expect(told(laidOut([{}, { at: [640, 300] }]), 'straight')).toBe('Rams Ben. 69% moves, 31% loses control.');
  expect(told(laidOut([{ gear: 3 }, { at: [600, 300] }]), 'sharp-l')).toBe(
    'Rams Ben. Handling test: 23% earns a bonus, 35% moves, 42% loses control.',
  );
});

test('a lost ram brings damage, and may wreck a car before it can lose control', () => {
  expect(told(laidOut([{ damage: { crew: 2 } }, { at: [640, 300] }], damage), 'straight')).toBe(
    'Rams Ben. 56% moves, 36% loses control, 7% is wrecked, 44% risk of 1 damage token.',
  );
});

test('a flip is among the risks of a fast turn', () => {
  expect(told(laidOut([{ gear: 5 }], damage), 'gentle-l')).toMatch(/17% loses control, 3% risk of 2 damage tokens\.$/);
});

test('the edge and the finish make a turn’s test idle', () => {
  expect(told(laidOut([{ at: [500, 40], gear: 3 }], damage), 'sharp-l')).toBe(
    'Hits the edge (gear 0), 1 damage token.',
  );
  expect(told(laidOut([{ at: [1950, 300], gear: 3 }]), 'sharp-l')).toBe('Finishes.');
});

test('a slipped clutch stops short of the finish, the edge or a rival', () => {
  expect(told(laidOut([{ at: [1880, 300] }]), 'straight!')).toBe('Speed test: 83% finishes, 17% moves only 8 cm.');
  expect(told(laidOut([{ at: [500, 120], heading: 6 }]), 'straight!')).toMatch(/83% hits the edge \(gear 0\)/);
  expect(told(laidOut([{}, { at: [700, 300] }]), 'straight!')).toMatch(/^May ram Ben\. .* 17% moves only 8 cm/);
});

test('a roll for a boost meets nothing if it misses', () => {
  expect(told(laidOut([{ at: [1950, 300] }], offered('rev')), 'rev')).toBe('Accel test: 67% finishes, 33% stays put.');
  expect(told(laidOut([{}, { at: [620, 300] }], offered('rev', 'boost')), 'rev')).toBe(
    'May ram Ben. Accel test: 46% boosts, 33% stays put, 20% loses control.',
  );
});

test('a skid that has to make room over the line finishes', () => {
  const race = laidOut(
    [
      { at: [1995, 300], heading: 2 },
      { at: [1950, 300], heading: 2 },
    ],
    offered('skid-l'),
  );
  expect(told(race, 'skid-l')).toBe('Finishes.');
});

test('odds that rest on a sample are marked, and only a pile-up at the finish needs one', () => {
  const rivals = [
    [70, 30],
    [70, -30],
    [160, 30],
    [160, -30],
  ];
  const pile = (x) => laidOut([{ at: [x, 300] }, ...rivals.map(([dx, dy]) => ({ at: [x + dx + 15, 300 + dy] }))]);
  expect(told(pile(500), 'straight')).toBe('Rams Ben, Cat, Dev and Eve. 23% moves, 77% loses control.');
  expect(told(pile(1800), 'straight')).toMatch(/≈\d+% loses control/);
});

test('a jump of gears promises no number of moves', () => {
  expect(told(atGearStep([{}]), 'gear-3')).toBe('3 moves this turn. No roll.');
  expect(told(atGearStep([{}]), 'gear-4')).toBe('Accel test: 83% gear 4, 17% stays in gear 2.');
});

test('rounding never makes a chance look certain or impossible', () => {
  expect([0, 0.004, 0.125, 0.996, 1 - 1e-15].map(percent)).toEqual(['0%', '<1%', '13%', '>99%', '100%']);
});
