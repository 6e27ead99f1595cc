import { useServer } from '../../testing/server';

const site = useServer();

async function twoRaces() {
  const [ann] = await site.room('Ann');
  await ann.do('password', { password: 'paddock' });
  await ann.start();
  await ann.do('abandon');
  const first = ann.you.raceLink;
  await ann.start();
  return { ann, first, second: ann.you.raceLink, open: (link) => site.guest('Eve').post('race', { link }) };
}

test('a race’s link shows that race once it is over, and neither holds nor acts as a link to the room', async () => {
  const { ann, first, second, open } = await twoRaces();
  const replay = await open(first);
  expect(replay).toEqual(await ann.post('replay', { link: ann.link, race: 1 }));
  expect((await ann.post('races', { link: ann.link })).races).toMatchObject([{ race: 1, link: first }]);
  expect(await open(second)).toMatchObject({ code: 'not-found' });
  for (const link of [ann.link, ann.you.watchLink]) expect(first + JSON.stringify(replay)).not.toContain(link);
  for (const link of [first, first.slice(0, 23), first.slice(-22)]) {
    for (const path of ['join', 'races'])
      expect(await site.guest('Eve').post(path, { link, password: 'paddock' })).toMatchObject({ code: 'not-found' });
  }
});

test('it cannot be edited into a link to another race, and ends when the links are replaced', async () => {
  const { ann, first, second, open } = await twoRaces();
  await ann.do('abandon');
  expect(await open(`${first.slice(0, 23)}-2-${first.slice(-22)}`)).toMatchObject({ code: 'not-found' });
  expect(await open(second)).toHaveProperty('steps');
  await ann.do('replace-links');
  expect(await open(second)).toMatchObject({ code: 'not-found' });
  expect(await open(ann.you.raceLink)).toHaveProperty('steps');
});
