import { useServer } from '../../testing/server';

const site = useServer();

async function benIsAskedFor() {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const seat = ben.seat.id;
  await ben.leave();
  await ann.until(() => ann.room.people.some(({ online }) => !online));
  const eve = site.guest('Eve');
  await eve.join(ann.link);
  await eve.do('claim', { seat });
  await ann.until(() => ann.you.claims.length === 1);
  return { ann, ben, eve, seat, approve: () => ann.do('answer-claim', { person: eve.you.id, approve: true }) };
}

test('a request for a seat lapses when its owner is back, even if they go again', async () => {
  const { ann, ben, eve, seat, approve } = await benIsAskedFor();
  await ben.join();
  await ann.until(() => ann.you.claims.length === 0);
  await ben.leave();
  expect(await approve()).toMatchObject({ ok: false });
  await eve.until(() => eve.all('notice').includes('Ben is back, and keeps the seat.'));
  expect(ann.room.seats.find(({ id }) => id === seat).owner).toBe(ben.you.id);
});

test('someone whose seat was given away is told, once, when they are back', async () => {
  const { ben, approve } = await benIsAskedFor();
  await approve();
  await site.restart();
  for (let visit = 0; visit < 2; visit++) {
    await ben.rejoin();
    await ben.do('rename', { name: 'Ben' });
  }
  expect(ben.all('notice')).toEqual([expect.stringContaining('The host gave Ben’s seat')]);
});

test.each(['stays', 'is removed'])('they can have it back from a stranger who %s', async (fate) => {
  const { ann, ben, eve, seat, approve } = await benIsAskedFor();
  await approve();
  await ben.rejoin();
  await ben.do('rename', { name: 'Benny' });
  await ben.do('claim', { seat: ben.you.lostSeat.id });
  await (fate === 'stays' ? eve.rejoin() : ann.do('remove', { person: eve.you.id }));
  await ann.do('answer-claim', { person: ben.you.id, approve: true });
  await ben.do('ping');
  expect([ben.seats, ben.you.lostSeat]).toMatchObject([[{ id: seat, name: 'Ben' }], undefined]);
});

describe('a seat link', () => {
  async function moved(owner, seat, device) {
    const { pass } = await owner.do('move-seat', { seat: seat.id });
    await device.leave();
    await device.join(owner.link, { pass });
    await owner.do('ping');
  }

  test('takes the host’s role along with their own seat, but not with another player’s on their screen', async () => {
    const [ann] = await site.room('Ann');
    await ann.do('sit', { name: 'Kit' });
    const [tablet, phone] = [site.guest('Tablet'), site.guest('Phone')];
    await moved(ann, ann.seats[1], tablet);
    expect(ann.room.host).toBe(ann.you.id);
    await moved(ann, ann.seat, phone);
    expect(phone.room.host).toBe(phone.you.id);
  });

  test('knows the host’s own seat after they have given it up and taken it back', async () => {
    const [ann] = await site.room('Ann');
    await ann.do('sit', { name: 'Kit' });
    await ann.do('stand', { seat: ann.seat.id });
    await ann.do('sit', { name: 'Ann' });
    await ann.do('rename', { name: 'Annie' });
    expect(ann.seats.map(({ name }) => name)).toEqual(['Kit', 'Annie']);
    const phone = site.guest('Phone');
    await moved(ann, ann.seats[1], phone);
    expect(phone.room.host).toBe(phone.you.id);
  });

  test('keeps a seat that it replaces, in case its player shares the screen, and says so', async () => {
    const [, ben, cy] = await site.room('Ann', 'Ben', 'Cy');
    const { id } = cy.seat;
    await moved(ben, ben.seat, cy);
    await cy.do('sit', { name: 'Cy' });
    expect(cy.all('notice')).toEqual([expect.stringContaining('To race Cy too')]);
    expect(cy.seats).toMatchObject([{ name: 'Ben' }, { id }]);
  });

  test('gives the old device no fresh seat when spectators are off', async () => {
    const [ann, ben] = await site.room('Ann', 'Ben');
    await ann.set({ spectators: false });
    await site.guest('Phone').join(ann.link, await ben.do('move-seat', { seat: ben.seat.id }));
    expect(await ben.join()).toMatchObject({ code: 'no-spectators' });
  });

  test('replaces the seat that a device got by opening the invite, and retires its car', async () => {
    const [ann, phone] = await site.room('Ann', 'Swift Fox');
    await ann.start(phone);
    await moved(ann, ann.seat, phone);
    expect(phone.room.seats).toMatchObject([{ name: 'Ann', owner: phone.you.id }]);
    expect(ann.race.cars.map(({ status }) => status)).toEqual(['running', 'out']);
  });

  test('leaves a device the seat that it has raced with, and its name', async () => {
    const [ann, ben] = await site.room('Ann', 'Ben');
    await ann.start(ben);
    await Promise.all([ann, ben].map((guest) => guest.drive(() => guest.race.round > 0)));
    await moved(ann, ann.seat, ben);
    expect(ben.seats).toHaveLength(2);
    expect(ben.room.people.find(({ id }) => id === ben.you.id).name).toBe('Ben');
  });
});
