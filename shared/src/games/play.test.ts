import { block, strip } from '../track/testing/tracks';
import { playOn, typesOf, underWay } from '../vector/testing/scenes';
import { RaceLog } from './log';
import { decide } from './play';
import { ordinal, tell } from './tell';
import { handed, setupFor, Table } from './testing/table';

const road = strip();
const three = (options = []) => underWay(road, [{ at: [0, 1] }, { at: [0, 3] }, { at: [0, 5] }], { options });
const choice = (table, car, change = {}) => ({
  type: 'choose',
  car,
  serial: table.race.serial,
  choice: '1,0',
  ...change,
});
const codeOf = (table, intent) => decide(table.race, intent, handed(), table.secrets).code;

describe('a refusal', () => {
  test('meets a move out of turn', () => {
    const table = three();
    expect(codeOf(table, choice(table, 1))).toBe('out-of-turn');
  });

  test.each(['5,5', '', '__proto__', '1, 0'])('meets the choice "%s", which is not offered', (id) => {
    const table = three();
    expect(codeOf(table, choice(table, 0, { choice: id }))).toBe('illegal');
  });

  test.each([-1, 3, 0.5])('meets car %s, which is not in the race', (car) => {
    const table = three();
    expect([codeOf(table, choice(table, car)), codeOf(table, { type: 'retire', car })]).toEqual(['illegal', 'illegal']);
  });

  test('meets a repeated move, even when the same car is to move again', () => {
    const table = underWay(road, [{ at: [0, 3] }]);
    const intent = choice(table, 0);
    table.play(intent);
    expect(codeOf(table, intent)).toBe('stale');
  });

  test('meets a second start', () => {
    expect(codeOf(Table.start(setupFor('vector', 2), road), { type: 'start' })).toBe('stale');
  });

  test('meets everything once the race is over', () => {
    const table = three();
    table.play({ type: 'abandon' });
    expect(table.prompts).toEqual([]);
    for (const intent of [choice(table, 0), { type: 'retire', car: 0 }, { type: 'abandon' }]) {
      expect(codeOf(table, intent)).toBe('over');
    }
  });
});

test('the host may call the race only once somebody has won', () => {
  const table = underWay(road, [{ at: [39, 3] }, { at: [0, 3] }]);
  expect(codeOf(table, { type: 'call' })).toBe('illegal');
  playOn(table, '1,0', '1,0');
  expect(table.play({ type: 'call' })).toEqual([{ type: 'ended', how: 'called' }]);
});

describe('secret choices', () => {
  test('one car’s answer does not make another’s stale, and cannot be changed', () => {
    const table = three(['ghost-cars']);
    const [first, second] = [choice(table, 0), choice(table, 1)];
    table.play(first);
    expect(codeOf(table, { ...first, choice: '0,0' })).toBe('stale');
    expect(table.play(second)).toEqual([{ type: 'sealed', car: 1 }]);
  });

  test('leave no trace in the race until all are shown, and are then forgotten', () => {
    const [one, other] = [three(['ghost-cars']), three(['ghost-cars'])];
    one.choose(0, '1,0');
    other.choose(0, '-1,1');
    expect([one.race, one.events]).toEqual([other.race, other.events]);
    expect(one.secrets).toEqual({ 0: '1,0' });
    playOn(one, '0,0', '0,0');
    expect([one.race.cars[0].at, one.secrets]).toEqual([[1, 1], {}]);
  });
});

describe('retiring', () => {
  test('on the car’s own move passes the move on', () => {
    const table = three();
    table.play({ type: 'retire', car: 0 });
    expect(table.prompts.map(({ car }) => car)).toEqual([1]);
  });

  test('on another’s move does not make that move stale', () => {
    const table = three();
    const intent = choice(table, 0);
    table.play({ type: 'retire', car: 2 });
    expect(typesOf(table.play(intent))).toEqual(['moved']);
  });

  test('as the last to choose shows the others’ secrets', () => {
    const table = three(['ghost-cars']);
    playOn(table, '1,0', '1,1');
    table.play({ type: 'retire', car: 2 });
    expect(table.race.cars.map(({ at }) => `${at}`)).toEqual(['1,1', '1,4', '0,5']);
  });

  test('after choosing withdraws the choice', () => {
    const table = three(['ghost-cars']);
    table.choose(0, '1,0');
    table.play({ type: 'retire', car: 0 });
    playOn(table, '1,0', '1,0');
    expect(table.race.cars.map(({ at }) => `${at}`)).toEqual(['0,1', '1,3', '1,5']);
  });

  test('the last car ends the race', () => {
    expect(typesOf(underWay(road, [{ at: [0, 3] }]).play({ type: 'retire', car: 0 }))).toEqual(['retired', 'ended']);
  });
});

test('the log alone gives back the race, with no dice', () => {
  const [setup, track] = [setupFor('vector', 2), block()];
  const table = Table.start(setup, track);
  playOn(table, '15,2', '15,4', '1,0', '1,1', '1,0');
  const log = new RaceLog(
    setup,
    track,
    table.steps.map(({ events }) => events),
  );
  expect(log.race).toEqual(table.race);
  expect(log.races).toHaveLength(7);
});

test('the log tells a move in words', () => {
  const { race } = underWay(road, [{ at: [5, 3], speed: [2, 0] }]);
  expect(tell(race, { type: 'moved', car: 0, to: [8, 2], gates: 0 })).toBe('Ann moves 3 right, 1 up.');
  expect([1, 2, 3, 4, 11, 22].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 22nd');
});
