import { gameOf } from '@hairpin/shared/games/play';
import { setupFor } from '@hairpin/shared/games/testing/test-race';
import { strip } from '@hairpin/shared/track/testing/tracks';
import { PromptScheduler } from './prompt-scheduler';
import { RoomRace } from './room-race';

const PACE = 800;

/** A room and a clock that only the test moves. Ann and Ben are people, and any other name is a bot. */
function roomOf(names, { clock = 30 } = {}) {
  const people = ['Ann', 'Ben'];
  const seats = names.map((name) => ({
    id: name,
    name,
    ...(people.includes(name) ? { owner: name } : { bot: 'easy' }),
  }));
  const here = new Set(people);
  const facts = {
    room: { settings: { clock }, seats, autopilot: {}, orders: {}, paused: false },
    connections: { isHereToPlay: (person) => here.has(person) },
    storageDown: false,
  };
  let time = 0;
  const timing = { now: () => time, random: () => 0.5, second: 1000, botPace: PACE };

  /** A race with its cars on the grid, stopped at the first move of the seat named first. */
  function race(field = names) {
    const record = { number: 1, setup: setupFor('vector', field.length), secret: 'seed', salts: [] };
    const heat = new RoomRace(record, field, strip(), new PromptScheduler(timing));
    const play = (intent) => heat.accept(heat.propose(intent));
    const move = (choice = heat.race.round > 0 ? '0,0' : heat.prompts[0].choices[0].id) =>
      play({ type: 'choose', car: heat.prompts[0].car, serial: heat.race.serial, choice });
    const until = (car) => {
      do move();
      while (heat.race.round === 0 || heat.prompts[0].car !== car);
    };
    play({ type: 'start' });
    until(0);
    const { scheduler } = heat;
    const update = () => scheduler.update(heat, facts);
    return {
      heat,
      scheduler,
      update,
      nextTurn: () => until(0),
      autopilot: () => scheduler.autopilot(heat, facts, 0),
      /** The jobs that are due once this much more time has passed. */
      after(ms) {
        time += ms;
        return update().jobs;
      },
      plan: (choice, from = gameOf(heat.race).planning.stance(heat.race, 0)) =>
        heat.keepPlan({ car: 0, moves: [{ choice, from }] }),
    };
  }
  return { facts, here, race };
}

function started(names, settings) {
  const room = roomOf(names, settings);
  const race = room.race();
  return { ...room, ...race, first: race.update() };
}

describe('a player who is here', () => {
  test('has the whole clock, and then a normal bot makes that move', () => {
    const { scheduler, after } = started(['Ann', 'Ben']);
    expect(scheduler.wakeIn).toBe(30_000);
    expect([after(29_999), scheduler.clocks]).toEqual([[], { 0: 1 }]);
    expect(after(1)).toMatchObject([{ car: 0, source: { level: 'normal' }, by: 'bot', late: { name: 'Ann' } }]);
  });

  test('is waited for without end when there is no clock', () => {
    const { scheduler, after } = started(['Ann', 'Ben'], { clock: 0 });
    expect([after(86_400_000), scheduler.wakeIn, scheduler.busy]).toEqual([[], Infinity, false]);
  });

  test('loses the car at the second timeout in a row, but not if they moved in between', () => {
    const { scheduler } = started(['Ann', 'Ben']);
    expect(scheduler.isOnLastTimeout(0)).toBe(false);
    scheduler.receive({ type: 'timed-out', car: 0 });
    expect(scheduler.isOnLastTimeout(0)).toBe(true);
    scheduler.receive({ type: 'attended', car: 0 });
    expect(scheduler.isOnLastTimeout(0)).toBe(false);
  });

  test('gets a whole clock on taking the car back, and the bot’s answer is no longer wanted', () => {
    const { scheduler, after } = started(['Ann', 'Ben']);
    const [answer] = after(30_000);
    scheduler.receive({ type: 'taken-back', car: 0 });
    expect([after(0), scheduler.clocks, scheduler.stillWants(answer)]).toEqual([[], { 0: 30_000 }, false]);
  });
});

describe('a player who is away', () => {
  test('has a minute’s grace in all, over any number of absences, and then a bot drives until they are back', () => {
    const { here, scheduler, update, after, autopilot } = started(['Ann', 'Ben']);
    here.delete('Ann');
    expect([update().graceChanged, scheduler.graceLeft(0)]).toEqual([true, 60_000]);
    after(40_000);
    here.add('Ann');
    expect([update().graceChanged, scheduler.graceLeft(0), scheduler.clocks]).toEqual([true, undefined, { 0: 30_000 }]);
    here.delete('Ann');
    update();
    expect([after(19_999), autopilot()]).toEqual([[], '']);
    expect([after(1), autopilot()]).toEqual([[], 'away']);
    expect(after(PACE)).toMatchObject([{ car: 0, by: 'bot', late: undefined }]);
    here.add('Ann');
    expect(autopilot()).toBe('');
  });

  test('keeps their car when there is no clock', () => {
    const { here, after, autopilot } = started(['Ann', 'Ben'], { clock: 0 });
    here.delete('Ann');
    expect([after(0), after(86_400_000), autopilot()]).toEqual([[], [], '']);
  });
});

describe('time stands still', () => {
  test.each([
    ['while the race is paused', ({ facts }, on) => Object.assign(facts.room, { paused: on })],
    ['while the database refuses writes', ({ facts }, on) => Object.assign(facts, { storageDown: on })],
    ['while every player is away', ({ here }, on) => (on ? here.clear() : here.add('Ann'))],
  ])('%s', (_, hold) => {
    const race = started(['Ann', 'Ben']);
    race.after(10_000);
    hold(race, true);
    race.update();
    expect([race.after(86_400_000), race.scheduler.wakeIn]).toEqual([[], Infinity]);
    hold(race, false);
    race.update();
    expect(race.scheduler.wakeIn).toBe(20_000);
  });
});

describe('a bot', () => {
  test('pauses, and is asked only once', () => {
    const { scheduler, after } = started(['Bot', 'Ann']);
    expect([after(PACE - 1), scheduler.busy]).toEqual([[], true]);
    expect(after(2)).toMatchObject([{ car: 0, source: { level: 'easy' } }]);
    expect([after(60_000), scheduler.wakeIn]).toEqual([[], Infinity]);
  });

  test('does not pause once the race is hurried', () => {
    const { scheduler, nextTurn, after } = started(['Bot', 'Ann']);
    scheduler.receive({ type: 'hurry' });
    nextTurn();
    expect(after(0)).toHaveLength(1);
  });

  test('is asked again if its answer was put off by a pause', () => {
    const { scheduler, after } = started(['Bot', 'Ann']);
    after(2 * PACE);
    scheduler.receive({ type: 'answer-put-off', car: 0 });
    expect(after(0)).toHaveLength(1);
  });

  test('that fails is tried again ever more slowly, and then each choice is tried in its place', () => {
    const { scheduler, after } = started(['Bot', 'Ann']);
    after(2 * PACE);
    const sources = [1000, 2000, 3000].map((wait) => {
      scheduler.receive({ type: 'answer-failed', car: 0 });
      expect([after(0), scheduler.wakeIn]).toEqual([[], wait]);
      return after(wait)[0].source;
    });
    expect(sources).toEqual([{ level: 'easy' }, { choice: expect.any(String) }, { choice: expect.any(String) }]);
    expect(sources[1]).not.toEqual(sources[2]);
  });
});

describe('a plan', () => {
  test('is played at once, even for a player who is away', () => {
    const { here, plan, after } = started(['Ann', 'Ben']);
    here.delete('Ann');
    plan('1,0');
    expect(after(0)).toEqual([{ type: 'answer', car: 0, serial: expect.any(Number), source: { choice: '1,0' } }]);
  });

  test('that no longer fits is dropped only once its player is here to be told', () => {
    const { here, plan, after, scheduler } = started(['Ann', 'Ben']);
    here.delete('Ann');
    plan('1,0', 'elsewhere');
    expect(after(0)).toEqual([]);
    here.add('Ann');
    expect([after(0), scheduler.wakeIn]).toMatchObject([[{ type: 'drop-plan', why: 'displaced' }], 30_000]);
  });
});

test('two races in one room keep their own fields and clocks', () => {
  const { here, race } = roomOf(['Ann', 'Ben', 'Bot', 'Other bot']);
  const [one, two] = [race(['Ann', 'Bot']), race(['Ben', 'Other bot'])];
  one.update();
  one.after(10_000);
  two.update();
  expect([one.scheduler.clocks, two.scheduler.clocks]).toEqual([{ 0: 20_000 }, { 0: 30_000 }]);
  here.delete('Ben');
  two.update();
  expect([one.after(20_000), two.after(0)]).toMatchObject([[{ late: { name: 'Ann' } }], []]);
  expect(two.scheduler.clocks).toEqual({ 0: 30_000 });
});
