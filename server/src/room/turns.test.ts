import { gameOf } from '@hairpin/shared/games/play';
import { useServer } from '../testing/server';

// Here a 15-second clock lasts 150 ms.
const site = useServer({ second: 10 });

const viewOf = (guest, name) => guest.room.seats.find((seat) => seat.name === name);

async function race(settings, ...names) {
  const guests = await site.room(...names);
  await guests[0].set({ track: 'teacup', ...settings });
  await guests[0].start(...guests.slice(1));
  return guests;
}

/** Plays with no clock until both cars are on the grid and returns the mover first. */
async function onTheGrid() {
  const guests = await race({ clock: 0 }, 'Ann', 'Ben');
  await Promise.all(guests.map((guest) => guest.drive(() => guest.race.round > 0)));
  return guests.toSorted((a, b) => Number(!a.prompt) - Number(!b.prompt));
}

test('the clock is 30 seconds by default, and off when everyone shares one device', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  expect(ann.room.clock).toBe(30);
  await ben.do('leave');
  await ann.do('sit', { name: 'Kid' });
  expect(ann.room).toMatchObject({ clock: 0, seats: [{ name: 'Ann' }, { name: 'Kid' }] });
});

test.each(['vector', 'delta'])('players who idle at every %s prompt do not stop the race', async (game) => {
  const [ann] = await race({ game, clock: 15 }, 'Ann', 'Ben');
  await ann.until(() => ann.room.status === 'results');
  expect(ann.race.ended).toBe('complete');
  expect(ann.all('notice')).toEqual([
    'Ann ran out of time. A bot made that move.',
    'Ann ran out of time. A bot drives until you take the car back.',
  ]);
});

test('after two timeouts a bot keeps the car until its player takes it back', async () => {
  const [ann, ben] = await race({ clock: 15, laps: 5 }, 'Ann', 'Ben');
  await ann.until(() => ann.seat.autopilot === 'timeouts');
  await ann.do('pause', { on: true });
  await ann.set({ clock: 0 });
  await ann.do('take-back', { seat: ann.seat.id });
  await ben.do('take-back', { seat: ben.seat.id });
  await ann.do('pause', { on: false });
  expect(ann.seat.autopilot).toBe('');
  void ben.drive();
  await ann.until(() => ann.prompt);
  expect(await ann.move()).toBeUndefined();
});

test('a disconnected player has a grace that all can see, and then a bot drives until they are back', async () => {
  const [mover, other] = await onTheGrid();
  const host = mover.room.host === mover.you.id ? mover : other;
  await host.set({ clock: 60 });
  await mover.leave();
  await other.until(() => viewOf(other, mover.name).autopilot === 'away');
  expect(other.all('room').some(({ seats }) => seats.some(({ graceUntil }) => graceUntil > 0))).toBe(true);
  await other.until(() => other.prompt);
  await mover.join();
  await mover.until(() => mover.seat.autopilot === '');
});

test('with no clock, a bot takes a car only when the host hands it over', async () => {
  const [ann, ben] = await race({ clock: 0 }, 'Ann', 'Ben');
  await ben.leave();
  if (ann.prompt) await ann.move();
  await ann.until(() => ann.room.people.some(({ online }) => !online));
  expect(viewOf(ann, 'Ben')).toMatchObject({ autopilot: '', graceUntil: 0 });
  await ann.do('autopilot', { seat: viewOf(ann, 'Ben').id });
  await ann.drive();
  expect(ann.race.cars[1].gates).toBeGreaterThan(0);
});

test('a race waits while all its players are away, and while it is paused', async () => {
  const [ann, ben] = await race({ clock: 0 }, 'Ann', 'Ben');
  const cat = site.guest('Cat');
  await cat.join(ann.you.watchLink);
  await ann.do('pause', { on: true });
  await ann.set({ clock: 15 });
  const mover = ann.prompt ? ann : ben;
  expect(await mover.move()).toMatchObject({ code: 'paused' });
  await ben.leave();
  await ann.set({ clock: 60 });
  await ann.do('pause', { on: false });
  await ann.leave();
  await cat.until(() => cat.room.hold === 'empty');
  expect(cat.room.seats.map(({ graceUntil }) => graceUntil)).toEqual([0, 0]);
});

test('a plan plays at once when the move comes, and is dropped if the car is not where it expected', async () => {
  const [mover, planner] = await onTheGrid();
  const { car } = planner;
  const from = gameOf(planner.race).planning.stance(planner.race, car);
  await planner.do('plan', {
    car,
    moves: [
      { choice: '0,0', from },
      { choice: '1,0', from: 'elsewhere' },
    ],
  });
  await Promise.all([mover.drive(() => mover.race.round > 1), planner.until(() => planner.all('notice').length > 0)]);
  expect(planner.log.steps.flat().filter((event) => event.type === 'moved' && event.car === car)).toHaveLength(1);
  expect(planner.all('notice')[0]).toContain('not where the plan expected');
  expect(mover.all('planned')).toEqual([]);
});

test('once there is a winner the host can end the race, but nobody can skip a race that people are driving', async () => {
  const [ann, ben] = await race({ clock: 0 }, 'Ann', 'Ben');
  expect(await ann.do('call')).toMatchObject({ reason: 'Nobody has won yet.' });
  expect(await ben.do('skip')).toMatchObject({ reason: 'Somebody is still driving.' });
  await ann.do('autopilot', { seat: ann.seat.id });
  while (ben.race.placed.length === 0) {
    await ben.until(() => ben.prompt || ben.race.placed.length > 0);
    // Ben starts twelve rounds late, so that Ann's car wins with his still running.
    if (ben.race.placed.length === 0) await ben.move(ben.race.round > 0 && ben.race.round <= 12 ? '0,0' : undefined);
  }
  await ann.do('call');
  expect(ann.race).toMatchObject({ ended: 'called', placed: [0] });
});

test('an empty room leaves memory, and its link still works', async () => {
  const [ann] = await site.room('Ann');
  const { roomId } = ann.socket;
  await ann.leave();
  const live = () => site.db.selectFrom('rooms').select('id').where('live_id', '=', roomId).executeTakeFirst();
  while (await live()) await new Promise((resolve) => setTimeout(resolve, 100));
  await ann.join();
  expect(ann.socket.roomId).not.toBe(roomId);
  expect(ann.room).toMatchObject({ host: ann.you.id, seats: [{ name: 'Ann' }] });
});
