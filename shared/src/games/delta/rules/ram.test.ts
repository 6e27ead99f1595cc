import { block } from '../../../track/testing/tracks';
import { prompts } from '../../play';
import { preview } from '../forecast/preview';
import { act, choiceOf, FAIL, laidOut, PARTIAL, SUCCESS, WIDE } from '../testing/layouts';

/** The rammer starts at (500, 300), so a Straight sweeps x from 460 to 700 and y from 280 to 320. */
const field = (...others) => laidOut([{ gear: 4 }, ...others.map((car) => ({ gear: 4, ...car }))]);
const hitsOf = (race, id) => preview(race, 0, choiceOf(race, id)).hits;

/** The rammer wins, and the loser skids right. */
const WIN = [SUCCESS, PARTIAL, SUCCESS, 4].flat();
const TIE = [PARTIAL, PARTIAL].flat();

describe('what is rammed', () => {
  test.each([
    ['touching alongside', [560, 340], []],
    ['overlapping alongside', [600, 339], [1]],
    ['touching behind', [420, 300], []],
    ['touching the end of the template', [740, 300], []],
    ['overlapping the end of the template', [739, 300], [1]],
  ])('a car %s', (_, at, hits) => {
    expect(hitsOf(field({ at }), 'straight')).toEqual(hits);
  });

  test('a corner sweeps no arc', () => {
    expect(hitsOf(field({ at: [520, 340] }), 'sharp-r')).toEqual([]);
    expect(hitsOf(field({ at: [521, 340] }), 'sharp-r')).toEqual([1]);
  });

  test('cars are struck in the order reached, and the rammer finishes its move', () => {
    const { events, car } = act(field({ at: [720, 265] }, { at: [600, 335] }), 'straight', TIE, TIE);
    expect([events.slice(1).map(({ struck }) => struck), car.at]).toEqual([
      [2, 1],
      [660, 300],
    ]);
  });

  test('a boost rams', () => {
    const { race } = act(field({ at: [780, 300] }), 'straight!', SUCCESS);
    expect(act(race, 'boost', TIE).types).toEqual(['drove', 'rammed']);
  });
});

describe('where the struck car goes', () => {
  const ram = (race, id, ...dice) => act(race, id, ...dice).events.find(({ type }) => type === 'rammed');

  test('with its centre on the template it is shunted, until clear of the rammer', () => {
    expect(ram(field({ at: [620, 310] }), 'straight', WIN)).toMatchObject({
      how: 'shunted',
      pushes: [{ at: [740, 310], heading: 0 }],
    });
  });

  test('a shunt follows the template’s last heading', () => {
    expect(ram(field({ at: [580, 370] }), 'sharp-r', PARTIAL, WIN).pushes[0].at).toEqual([580, 440]);
  });

  test.each([
    [330, [630, 340]],
    [270, [630, 260]],
  ])('otherwise, from y = %i, it slides along the forward diagonal to %j', (y, at) => {
    expect(ram(field({ at: [620, y] }), 'straight', WIN)).toMatchObject({ how: 'aside', pushes: [{ at, heading: 0 }] });
  });

  test('on a tie it is moved aside wherever it lay, is turned away, and drops a gear', () => {
    const { cars, types } = act(field({ at: [620, 290] }), 'straight', TIE);
    expect(types).toEqual(['drove', 'rammed']);
    expect(cars[1]).toMatchObject({ at: [672, 238], heading: 7, gear: 3 });
  });

  test('an oncoming car’s nose is turned away too', () => {
    expect(act(field({ at: [620, 290], heading: 4 }), 'straight', TIE).cars[1].heading).toBe(5);
  });

  test('it pushes cars in its way, with no more tests', () => {
    const { pushes } = ram(field({ at: [620, 300] }, { at: [760, 300] }, { at: [850, 310] }), 'straight', WIN);
    expect(pushes.map(({ car, at }) => [car, ...at])).toEqual([
      [1, 740, 300],
      [2, 820, 300],
      [3, 900, 310],
    ]);
  });

  test('if a push would leave the road, it goes to the nearest free place instead, ties rearmost', () => {
    const race = laidOut([
      { at: [500, 200], heading: 6 },
      { at: [500, 60], heading: 6 },
    ]);
    expect(ram(race, 'straight', WIN)).toMatchObject({ how: 'nearest', pushes: [{ at: [460, 60] }] });
    const square = laidOut([{ at: [500, 200], heading: 6 }, { at: [500, 40] }]);
    expect(ram(square, 'straight', WIN).pushes[0].at).toEqual([500, 100]);
  });

  test('the nearest free place is never across a gap in the road', () => {
    // A slit 2 mm wide runs along y = 290, where the car would otherwise make room for itself.
    const track = { ...WIDE, edge: [...WIDE.edge, [300, 289, 300, 291, 900, 291, 900, 289]] };
    const { race } = act(laidOut([{}, { at: [580, 340] }], { track }), 'brake', SUCCESS);
    expect(act(race, 'skid-r').car.at).toEqual([520, 300]);
  });

  test('a pushed car passes a gate', () => {
    const cars = [1220, 1340].map((x) => ({ at: [x, 150] }));
    const { cars: after } = act(laidOut(cars, { track: block() }), 'straight', FAIL, SUCCESS, FAIL, 1);
    expect(after.map(({ gates }) => gates)).toEqual([0, 1]);
  });

  test('a car that turns on the spot into another moves itself', () => {
    const { race } = act(field({ at: [580, 340] }), 'brake', SUCCESS);
    expect(act(race, 'skid-r').cars.map(({ at }) => at)).toEqual([
      [580, 280],
      [580, 340],
    ]);
  });
});

describe('the contest', () => {
  const race = field({ at: [620, 300] });
  const spun = ({ events }) => events.filter(({ type }) => type === 'spun').map(({ car }) => car);

  test.each([
    [2, 2, []],
    [2, 1, [1]],
    [2, 0, [1]],
    [1, 2, [0]],
    [1, 1, []],
    [1, 0, [1]],
    [0, 2, [0]],
    [0, 1, [0]],
    [0, 0, []],
  ])('with %i successes against %i, the cars that lose control are %j', (ours, theirs, losers) => {
    const dice = [FAIL, PARTIAL, SUCCESS];
    const recovery = losers.flatMap(() => [FAIL, 1]);
    expect(spun(act(race, 'straight', dice[ours], dice[theirs], ...recovery))).toEqual(losers);
  });

  test('a rammer that ends at the edge does not lose control as well', () => {
    const cornered = laidOut([{ at: [500, 150], heading: 6 }, { at: [545, 60] }]);
    expect(act(cornered, 'straight', FAIL, SUCCESS).types).toEqual(['drove', 'rammed']);
  });

  test('there is no gear penalty, and Hefty adds 2 to the car die on either side', () => {
    const heavy = laidOut([
      { model: 'hellcat', gear: 5 },
      { model: 'hellcat', at: [580, 300] },
    ]);
    const { tests } = act(heavy, 'sharp-l', PARTIAL, TIE).events[1];
    expect(tests.map(({ driver, car }) => `${driver.need} ${car.need}`)).toEqual(['4 2', '4 2']);
  });

  test('a car loses control only once in a move', () => {
    const two = field({ at: [590, 330] }, { at: [595, 270] });
    expect(spun(act(two, 'brake', FAIL, FAIL, SUCCESS, FAIL, SUCCESS, FAIL, 1))).toEqual([0]);
  });

  test('a car that lost control to a template does not lose it again to the boost', () => {
    const first = act(race, 'straight!', SUCCESS, WIN).race;
    expect(act(act(first, 'pass').race, 'boost', SUCCESS, FAIL).types).toEqual(['drove', 'rammed']);
  });

  test('a rammer that loses takes no bonus; one that wins takes it after the rams', () => {
    expect(act(race, 'straight!', SUCCESS, FAIL, SUCCESS, FAIL, 1).types).toEqual(['drove', 'rammed', 'spun']);
    const won = act(race, 'straight!', SUCCESS, WIN).race;
    expect(prompts(won)).toMatchObject([{ kind: 'stop', car: 1 }]);
    expect(prompts(act(won, 'stop').race)).toMatchObject([{ kind: 'bonus', car: 0 }]);
  });

  test('the log explains it', () => {
    expect(act(race, 'straight', 4, 2, 1, 3).log[1]).toBe(
      'Ann rams Ben! Both test Handling: Ann scores 1 (driver’s 4 makes 4+, car’s 2 misses 3+); Ben scores 1 (driver’s 1 misses 4+, car’s 3 makes 3+). A tie: Ben is moved aside, and is turned 45° in gear 3.',
    );
  });
});
