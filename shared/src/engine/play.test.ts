import { tell } from '../commentary/race-log';
import { RaceLog } from '../games/log';
import { handed, setupFor, TestRace } from '../games/testing/test-race';
import { playOn, typesOf, underWay } from '../games/vector/testing/races';
import { block, strip } from '../track/testing/tracks';

const road = strip();
const three = (options = []) => underWay(road, [{ at: [0, 1] }, { at: [0, 3] }, { at: [0, 5] }], { options });
const choice = (run, car, change = {}) => ({
  type: 'choose',
  car,
  serial: run.race.serial,
  choice: '1,0',
  ...change,
});
const codeOf = (run, intent) => run.runner.propose(intent, handed()).code;

describe('a refusal', () => {
  test('meets a move out of turn', () => {
    const run = three();
    expect(codeOf(run, choice(run, 1))).toBe('out-of-turn');
  });

  test.each(['5,5', '', '__proto__', '1, 0'])('meets the choice "%s", which is not offered', (id) => {
    const run = three();
    expect(codeOf(run, choice(run, 0, { choice: id }))).toBe('illegal');
  });

  test.each([-1, 3, 0.5])('meets car %s, which is not in the race', (car) => {
    const run = three();
    expect([codeOf(run, choice(run, car)), codeOf(run, { type: 'retire', car })]).toEqual(['illegal', 'illegal']);
  });

  test('meets a repeated move, even when the same car is to move again', () => {
    const run = underWay(road, [{ at: [0, 3] }]);
    const intent = choice(run, 0);
    run.play(intent);
    expect(codeOf(run, intent)).toBe('stale');
  });

  test('meets a second start', () => {
    expect(codeOf(TestRace.start(setupFor('vector', 2), road), { type: 'start' })).toBe('stale');
  });

  test('meets everything once the race is over', () => {
    const run = three();
    run.play({ type: 'abandon' });
    expect(run.prompts).toEqual([]);
    for (const intent of [choice(run, 0), { type: 'retire', car: 0 }, { type: 'abandon' }]) {
      expect(codeOf(run, intent)).toBe('over');
    }
  });
});

test('the host may call the race only once somebody has won', () => {
  const run = underWay(road, [{ at: [39, 3] }, { at: [0, 3] }]);
  expect(codeOf(run, { type: 'call' })).toBe('illegal');
  playOn(run, '1,0', '1,0');
  expect(run.play({ type: 'call' })).toEqual([{ type: 'ended', how: 'called' }]);
});

describe('secret choices', () => {
  test('one car’s answer does not make another’s stale, and cannot be changed', () => {
    const run = three(['ghost-cars']);
    const [first, second] = [choice(run, 0), choice(run, 1)];
    run.play(first);
    expect(codeOf(run, { ...first, choice: '0,0' })).toBe('stale');
    expect(run.play(second)).toEqual([{ type: 'sealed', car: 1 }]);
  });

  test('leave no trace in the race until all are shown, and are then forgotten', () => {
    const [one, other] = [three(['ghost-cars']), three(['ghost-cars'])];
    expect(one.runner.choose(0, '1,0').secrets).toEqual({ 0: '1,0' });
    other.choose(0, '-1,1');
    expect([one.race, one.events]).toEqual([other.race, other.events]);
    one.choose(1, '0,0');
    const { secrets } = one.runner.choose(2, '0,0');
    expect([one.race.cars[0].at, secrets]).toEqual([[1, 1], {}]);
  });
});

describe('retiring', () => {
  test('on the car’s own move passes the move on', () => {
    const run = three();
    run.play({ type: 'retire', car: 0 });
    expect(run.prompts.map(({ car }) => car)).toEqual([1]);
  });

  test('on another’s move does not make that move stale', () => {
    const run = three();
    const intent = choice(run, 0);
    run.play({ type: 'retire', car: 2 });
    expect(typesOf(run.play(intent))).toEqual(['moved']);
  });

  test('as the last to choose shows the others’ secrets', () => {
    const run = three(['ghost-cars']);
    playOn(run, '1,0', '1,1');
    run.play({ type: 'retire', car: 2 });
    expect(run.race.cars.map(({ at }) => `${at}`)).toEqual(['1,1', '1,4', '0,5']);
  });

  test('after choosing withdraws the choice', () => {
    const run = three(['ghost-cars']);
    run.choose(0, '1,0');
    run.play({ type: 'retire', car: 0 });
    playOn(run, '1,0', '1,0');
    expect(run.race.cars.map(({ at }) => `${at}`)).toEqual(['0,1', '1,3', '1,5']);
  });

  test('the last car ends the race', () => {
    expect(typesOf(underWay(road, [{ at: [0, 3] }]).play({ type: 'retire', car: 0 }))).toEqual(['retired', 'ended']);
  });
});

test('the log alone gives back the race, with no dice', () => {
  const [setup, track] = [setupFor('vector', 2), block()];
  const run = TestRace.start(setup, track);
  playOn(run, '15,2', '15,4', '1,0', '1,1', '1,0');
  const log = new RaceLog(
    setup,
    track,
    run.steps.map(({ events }) => events),
  );
  expect(log.race).toEqual(run.race);
  expect(log.races).toHaveLength(7);
});

test('the log tells a move in words', () => {
  const { race } = underWay(road, [{ at: [5, 3], speed: [2, 0] }]);
  expect(tell(race, { type: 'moved', car: 0, to: [8, 2], gates: 0 })).toBe('Ann moves 3 right, 1 up.');
});
