import { followPlan } from '../../../engine/follow-plan';
import { gameOf, prompts } from '../../play';
import { act, atGearStep, FAIL, laidOut, onward, PARTIAL, SUCCESS } from '../testing/layouts';
import { deltaPlanning } from './planning';

const DEFAULTS = deltaPlanning.orders.filter(({ byDefault }) => byDefault).map(({ id }) => id);
const answer = (race, orders = DEFAULTS) => deltaPlanning.byOrder(race, prompts(race)[0], orders);
const success = (id, ...cars) => act(laidOut(cars), id, SUCCESS).race;

describe('standing orders', () => {
  test('a clear boost is taken, if the player wants', () => {
    expect([answer(success('straight!', {})), answer(success('straight!', {}), [])]).toEqual(['boost', undefined]);
  });

  test('a boost into the edge is declined', () => {
    expect(answer(success('straight!', { at: [500, 200], heading: 6 }))).toBe('pass');
  });

  test('a boost that rams, or that leaves no room to turn, is the player’s decision', () => {
    expect(answer(success('straight!', {}, { at: [780, 300] }))).toBeUndefined();
    expect(answer(success('straight!', { at: [500, 240], heading: 2 }))).toBeUndefined();
  });

  test('a drift that only costs gears is declined', () => {
    expect([answer(success('brake', {})), answer(success('gentle-l!', { heading: 1 }))]).toEqual(['pass', 'rev']);
  });

  test('a drift that helps is the player’s decision, unless they never drift', () => {
    const facingWall = success('brake', { at: [500, 150], heading: 6 });
    expect([answer(facingWall), answer(facingWall, ['never-drift'])]).toEqual([undefined, 'pass']);
  });

  test('a car spun backwards stops dead, and any other is asked', () => {
    const spun = (die) => act(laidOut([{ gear: 4 }]), 'brake', FAIL, PARTIAL, die).race;
    expect([answer(spun(4)), answer(spun(1))]).toEqual(['stop', undefined]);
  });

  test('a stopped car is faced along the road, unless a car is in the way', () => {
    const stopped = (...rivals) => onward(laidOut([{ gear: 0, heading: 5 }, ...rivals], { order: [] })).race;
    expect([answer(stopped()), answer(stopped(), [])]).toEqual(['face-0', undefined]);
    expect(answer(stopped({ at: [620, 300] }))).toBeUndefined();
  });

  test('gears and templates are never answered', () => {
    const all = deltaPlanning.orders.map(({ id }) => id);
    expect([answer(atGearStep([{}]), all), answer(laidOut([{}]), all)]).toEqual([undefined, undefined]);
  });
});

describe('plans', () => {
  const race = laidOut([{ gear: 3 }]);
  const planned = (from) => [{ choice: 'straight', from: deltaPlanning.stance(from, 0) }];
  const follow = (now, from) => followPlan(gameOf(now), now, prompts(now)[0], planned(from));

  test('they run to the end of the turn, and start once gears are shown', () => {
    expect(deltaPlanning.ahead(race, 0, ['straight', 'gentle-r']).race.cars[0].at).toEqual([797, 357]);
    expect(deltaPlanning.ahead(race, 0, ['straight', 'gentle-r', 'gentle-l'])).toBeUndefined();
    expect(deltaPlanning.ahead({ ...race, order: [] }, 0, ['straight', 'straight'])).toBeUndefined();
    expect(deltaPlanning.ahead(atGearStep([{}]), 0, [])).toBeUndefined();
  });

  test('they end at the edge, and at a choice that is not a template', () => {
    expect(deltaPlanning.ahead(laidOut([{ at: [500, 50], heading: 6 }]), 0, ['straight'])).toBeUndefined();
    expect(deltaPlanning.ahead(race, 0, ['name-1'])).toBeUndefined();
  });

  test('a move is played if the car is where the plan expected, and dropped if not', () => {
    const imagined = deltaPlanning.ahead(race, 0, ['straight!']).race;
    const after = (dice) => onward(act(race, 'straight!', dice).race).race;
    expect(follow(after(PARTIAL), imagined)).toEqual({ choice: 'straight' });
    expect(follow(after(FAIL), imagined)).toEqual({ dropped: 'displaced' });
  });

  test('a move that would now ram is dropped', () => {
    expect(follow(laidOut([{ gear: 3 }, { at: [650, 300] }]), race)).toEqual({
      dropped: 'blocked',
    });
  });
});
