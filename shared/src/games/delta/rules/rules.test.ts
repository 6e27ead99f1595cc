import { standings } from '../../../engine/standings';
import { block } from '../../../track/testing/tracks';
import { apply, openRace, prompts } from '../../play';
import { handed, setupFor, TestRace } from '../../testing/test-race';
import { act, atGearStep, FAIL, idsOf, laidOut, machine, onward, PARTIAL, SUCCESS, WIDE } from '../testing/layouts';
import { stillToMove } from './order';

const opened = (cars, options = []) => openRace(setupFor('delta', cars, { options, entrant: () => machine() }), WIDE);

/** Cars far enough apart not to meet. */
const spaced = (...cars) => cars.map((car, i) => ({ at: [500, 100 + 120 * i], ...car }));

describe('the start', () => {
  test('lanes are drawn by lot, and turn 1 is played in gear 3 with no gear step', () => {
    const { race, cars } = onward(opened(3), 3, 1);
    expect(cars.map(({ at }) => at)).toEqual([2, 0, 1].map((slot) => WIDE.grid[slot].at));
    expect(cars.map(({ gear }) => gear)).toEqual([3, 3, 3]);
    expect(onward(race, 3, 2, 1).types).toEqual(['phase']);
  });

  test('a standing start begins in gear 0, with a gear step', () => {
    const { race } = onward(opened(1, ['standing-start']));
    expect(idsOf(act(race, 'pass').race)).toEqual(['gear-0', 'gear-1', 'gear-2', 'gear-3']);
  });

  test('damage carried into a race counts only when the race has damage', () => {
    const entrant = () => ({ ...machine(), damage: { wheel: 1, engine: 0, crew: 0 } });
    const wheels = (options) => openRace(setupFor('delta', 1, { options, entrant }), WIDE).cars[0].damage.wheel;
    expect([wheels(['damage']), wheels([])]).toEqual([1, 0]);
  });
});

describe('gears', () => {
  test.each([1, 2, 3])('from gear 2, gear %i needs no roll', (gear) => {
    expect(act(atGearStep([{}]), `gear-${gear}`).car.gear).toBe(gear);
  });

  test.each([
    [1, 4, SUCCESS, 4, 'accel'],
    [1, 4, PARTIAL, 3, 'accel'],
    [1, 4, FAIL, 1, 'accel'],
    [1, 3, SUCCESS, 3, 'accel'],
    [1, 3, PARTIAL, 3, 'accel'],
    [5, 2, SUCCESS, 2, 'brake'],
    [5, 2, PARTIAL, 3, 'brake'],
    [5, 2, FAIL, 5, 'brake'],
  ])('from gear %i, naming %i and rolling %j gives gear %i', (gear, named, dice, after, stat) => {
    const { car, events } = act(atGearStep([{ gear }]), `gear-${named}`, dice);
    expect([car.gear, events[0].shifts[0].test.stat]).toEqual([after, stat]);
  });

  test('no car goes above its top gear', () => {
    expect(idsOf(atGearStep([{ model: 'van' }]))).toEqual(['gear-0', 'gear-1', 'gear-2', 'gear-3']);
  });

  test('gears are named in secret and shown together', () => {
    const run = new TestRace(atGearStep(spaced({}, {})));
    expect(run.choose(1, 'gear-3')).toEqual([{ type: 'sealed', car: 1 }]);
    expect(run.choose(0, 'gear-1')[0].shifts.map(({ gear }) => gear)).toEqual([1, 3]);
  });

  test('the step ends when the last car to choose retires instead', () => {
    const run = new TestRace(atGearStep(spaced({}, {})));
    run.choose(1, 'gear-3');
    run.play({ type: 'retire', car: 0 });
    expect([run.race.cars[1].gear, run.prompts[0].kind]).toEqual([3, 'template']);
  });

  test('only a car that begins the turn in gear 0 may turn on the spot, to any heading', () => {
    const { race } = onward(laidOut(spaced({ gear: 1 }, { gear: 0 }), { order: [] }));
    expect(prompts(race)).toMatchObject([{ kind: 'pivot', car: 1, choices: { length: 8 } }]);
    const turned = act(race, 'face-4');
    expect([turned.cars[1].heading, prompts(turned.race)[0].kind]).toEqual([4, 'gear']);
  });
});

describe('sub-phases', () => {
  test('a car moves in each sub-phase up to its gear, and gear 0 does not move', () => {
    const run = new TestRace(atGearStep(spaced({ gear: 1 }, { gear: 1 }, { gear: 3 })));
    for (const car of [0, 1, 2]) run.choose(car, `gear-${2 * car}`);
    while (run.race.turn === 1) run.choose(run.prompts[0].car, 'straight');
    expect(run.race.cars.map(({ at }) => (at[0] - 500) / 160)).toEqual([0, 2, 4]);
  });

  test('a gear lost before its move comes up costs that move', () => {
    const race = laidOut([{}, { at: [650, 310] }], { phase: 2 });
    expect(stillToMove(act(race, 'straight', PARTIAL, PARTIAL).race)).toEqual([]);
  });
});

describe('order of play', () => {
  const orderOf = (cars, ...dice) => onward(laidOut(spaced(...cars), { order: [] }), ...dice).race.order;

  test('the highest d6 goes first, among the cars that can move', () => {
    expect(orderOf([{}, { gear: 1 }, {}, {}], 2, 6, 4)).toEqual([2, 3, 0]);
  });

  test.each([
    ['the better driver', { gear: 4, model: 'zonda' }, { grade: 'expert' }],
    ['the higher gear', { model: 'zonda' }, { gear: 3 }],
    ['the higher top gear', { tuned: { speed: 2 } }, { tuned: { topGear: 6 } }],
    ['the better Speed', {}, { tuned: { speed: 2 } }],
  ])('a tie goes to %s', (_, loser, winner) => {
    expect(orderOf([loser, winner], 4, 4)).toEqual([1, 0]);
  });

  test('equals roll again until they differ, and nobody else does', () => {
    expect(orderOf([{}, {}, {}], [4, 4, 5], [2, 2], [1, 6])).toEqual([2, 1, 0]);
  });

  test('a named car must move now, and then the holder chooses again', () => {
    const race = laidOut(spaced({}, {}, {}));
    expect(idsOf(race).slice(-2)).toEqual(['name-1', 'name-2']);
    const named = act(race, 'name-1').race;
    expect([prompts(named)[0].car, idsOf(named).filter((id) => id.startsWith('name'))]).toEqual([1, []]);
    const again = act(named, 'straight').race;
    expect([prompts(again)[0].car, idsOf(again).at(-1)]).toEqual([0, 'name-2']);
  });

  test.each([
    ['the named car', 2, 0],
    ['the holder', 0, 2],
  ])('play goes on if %s retires', (_, car, next) => {
    const { race } = act(laidOut(spaced({}, {}, {})), 'name-2');
    expect(prompts(apply(race, { type: 'retired', car, why: 'left' }))[0].car).toBe(next);
  });

  test('a bonus lapses if its car retires', () => {
    const { race } = act(laidOut(spaced({}, {})), 'straight!', SUCCESS);
    expect(prompts(apply(race, { type: 'retired', car: 0, why: 'left' }))).toMatchObject([
      { kind: 'template', car: 1 },
    ]);
  });
});

describe('the edge', () => {
  test('a car stops just short of it, in gear 0', () => {
    expect(act(laidOut([{ at: [500, 100], heading: 6 }]), 'straight').car).toMatchObject({ at: [500, 1], gear: 0 });
  });

  test('it may be touched', () => {
    expect(act(laidOut([{ at: [500, 160], heading: 6 }]), 'straight').car).toMatchObject({ at: [500, 0], gear: 2 });
  });

  test.each([[SUCCESS], [FAIL]])('after a roll of %j there is no bonus and no loss of control', (dice) => {
    const { types, car } = act(laidOut([{ at: [500, 50], gear: 3 }]), 'sharp-l', dice);
    expect([types, car.at, car.heading]).toEqual([['drove'], [580, 1], 6]);
  });
});

describe('the finish', () => {
  test('a car whose centre reaches the line leaves the track, even on a failed test, and the race goes on', () => {
    const run = new TestRace(laidOut([{ at: [1920, 300] }, { at: [1860, 100] }]));
    expect(run.choose(0, 'brake', handed(...FAIL)).map(({ type }) => type)).toEqual(['drove', 'placed']);
    run.choose(1, 'straight');
    expect([run.race.placed, run.race.ended]).toEqual([[0, 1], 'complete']);
  });

  test('a boost can finish', () => {
    const { race } = act(laidOut([{ at: [1780, 300] }]), 'straight!', SUCCESS);
    expect(act(race, 'boost').car.status).toBe('finished');
  });

  test('a car shunted over the line gets there before its rammer', () => {
    const { race } = act(laidOut([{ at: [1860, 300] }, { at: [1960, 300] }]), 'straight', SUCCESS, FAIL);
    expect(onward(race).race.placed).toEqual([1, 0]);
  });

  test('crossing the line from the grid earns nothing, and nor does driving back over it', () => {
    const over = act(laidOut([{ at: [750, 150] }], { track: block() }), 'straight').car;
    const back = act(laidOut([{ at: [850, 150], heading: 4 }], { track: block() }), 'straight').car;
    expect([over.gates, back.gates]).toEqual([0, 0]);
  });

  test('on a circuit the line ends a lap, and only the last lap finishes', () => {
    const crossing = (gates) => act(laidOut([{ at: [750, 150], gates }], { track: block(), laps: 2 }), 'straight');
    expect(crossing(5).log).toEqual(['Ann drives a Straight and starts lap 2.']);
    expect([crossing(5).car.status, crossing(11).car.status]).toEqual(['running', 'finished']);
  });
});

test('a car that gets nowhere is warned after 4 turns and retired after 8, and nobody wins', () => {
  const run = TestRace.start(setupFor('delta', 1, { options: ['standing-start'], entrant: () => machine() }), WIDE);
  const seen = {};
  while (!run.race.ended) {
    const { turn } = run.race;
    for (const { type } of run.choose(0, run.prompts[0].kind === 'gear' ? 'gear-0' : 'pass')) seen[type] = turn;
  }
  expect([seen.warned, seen.retired, run.race.placed, standings(run.race)]).toEqual([4, 8, [], [0]]);
});
