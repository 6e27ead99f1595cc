import { prompts } from '@hairpin/shared/games/play';
import { toReplay } from '@hairpin/shared/replay/file';
import { verify } from '@hairpin/shared/replay/verify';
import { pointsTable } from '@hairpin/shared/series/points';
import { fundsOf } from '@hairpin/shared/series/prize-money';
import { runHeat } from '../testing/series';
import { useServer } from '../testing/server';
import { read } from './testing/files';
import { FIRST_RELEASE } from './testing/first-release';

const { database, keys, rooms, uploads } = FIRST_RELEASE;
const site = useServer({ database });

async function comeBack({ link }) {
  const guests = ['Ann', 'Ben'].map((name) => Object.assign(site.guest(name), { key: keys[name] }));
  for (const guest of guests) {
    expect(await guest.join(link)).toBeUndefined();
    await guest.until(() => guest.race);
  }
  await guests[0].until(() => guests[0].room.people.every(({ online }) => online));
  return guests;
}

async function replayOf(guest, race) {
  return toReplay(await guest.post('replay', { link: guest.link, race }));
}

// These come first, since the races are played on further down.
describe('as 0.1.0 left it', () => {
  test.each(Object.keys(rooms))('the %s room has the same people, seats, log and choices', async (name) => {
    const shown = rooms[name];
    const [ann, ben] = await comeBack(shown);
    expect({ Ann: ann.you.id, Ben: ben.you.id }).toEqual(shown.people);
    expect(ann.you.watchLink).toBe(shown.watchLink);
    expect(ann.room).toMatchObject(shown.room);
    expect(ann.sync.setup).toEqual(shown.setup);
    expect(ann.log.steps).toEqual(shown.log);
    const asked = prompts(ann.race).map(({ car, kind, choices }) => ({
      car,
      kind,
      choices: choices.map(({ id }) => id),
    }));
    expect(asked).toEqual(shown.prompts);
  });

  test.each(['vector', 'delta'])('the %s race’s rows in fresh_steps are in a watcher’s log', async (name) => {
    const { link, watchLink, log, freshSteps } = rooms[name];
    const fresh = read(database, `select n from fresh_steps join links using (room_id) where link = '${link}'`);
    expect(fresh).toEqual(freshSteps);
    const cy = site.guest('Cy');
    expect(await cy.join(watchLink)).toBeUndefined();
    await cy.until(() => cy.race);
    expect(fresh.map((n) => cy.log.steps[n])).toEqual(fresh.map((n) => log[n]));
  });

  test.each(['finished', 'campaign'])('the %s room lists its races, and their replays verify', async (name) => {
    const { link, races, replays } = rooms[name];
    const [ann] = await comeBack({ link });
    expect(await ann.post('races', { link })).toMatchObject({ races });
    for (const { race, ...hashes } of replays)
      expect(verify(await replayOf(ann, race))).toMatchObject({ ok: true, ...hashes });
  });

  test('the campaign has the same money, parts and points', async () => {
    const { room, funds, points } = rooms.campaign;
    const [ann] = await comeBack(rooms.campaign);
    const { series } = ann.room;
    expect(series.teams).toEqual(room.series.teams);
    expect(Object.fromEntries(series.entrants.map((seat) => [seat, fundsOf(series, seat)]))).toEqual(funds);
    expect(JSON.parse(JSON.stringify(pointsTable(series)))).toMatchObject(points);
  });

  test.each(uploads)('the upload $file.name is served', async ({ id, file }) => {
    const served = await (await fetch(`${site.url}/api/tracks/${id}`)).json();
    expect(served.file).toEqual(file);
    expect(served.track.name).toBe(file.name);
  });
});

describe('played on', () => {
  async function finish(shown, guests) {
    const [ann] = guests;
    await Promise.all(guests.map((guest) => guest.drive()));
    await ann.until(() => ann.room.status === 'results');
    expect(ann.race.ended).toBe('complete');
    const replay = await replayOf(ann, 1);
    expect(replay.steps.slice(0, shown.log.length).map(({ events }) => events)).toEqual(shown.log);
    expect(verify(replay)).toMatchObject({ ok: true });
  }

  test('the Vector race reaches the finish, and verifies from its first step', async () => {
    await finish(rooms.vector, await comeBack(rooms.vector));
  });

  test('the Delta race reveals the gear that was sealed, reaches the finish and verifies', async () => {
    const { log, sealed } = rooms.delta;
    const [ann, ben] = await comeBack(rooms.delta);
    await ben.move();
    const { shifts } = ben.log.steps
      .slice(log.length)
      .flat()
      .find(({ type }) => type === 'geared');
    expect(`gear-${shifts.find(({ car }) => car === ann.car).named}`).toBe(sealed);
    await finish(rooms.delta, [ann, ben]);
  });

  test('the campaign’s next race has the parts that were bought, and adds to the money', async () => {
    const { setup, room, funds } = rooms.campaign;
    const [ann, ben] = await comeBack(rooms.campaign);
    const before = setup.entrants[room.field.indexOf(ann.seat.id)].car;
    await runHeat(ann, ben);
    // Short gearing lowers the roll that is needed.
    expect(ann.sync.setup.entrants[ann.car].car.accel).toBe(before.accel - 1);
    const { series } = ann.room;
    const { order, pay } = series.rounds[2][0].result;
    expect(fundsOf(series, ann.seat.id).money).toBe(funds[ann.seat.id].money + pay[order.indexOf(ann.seat.id)]);
  });
});
