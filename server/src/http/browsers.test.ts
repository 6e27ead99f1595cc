import { randomUUID } from 'node:crypto';
import { useServer } from '../testing/server';

// What a browser's requests get that a program's do not.
const site = useServer();

async function post(path, body, headers) {
  const response = await fetch(`${site.url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, setCookie: response.headers.get('set-cookie'), body: await response.json() };
}

const browser = (more) => ({ origin: site.url, 'user-agent': 'Mozilla/5.0', ...more });

async function lockedRoom() {
  const ann = site.guest('Ann');
  const { body, setCookie } = await post('rooms', { key: ann.key }, browser());
  await ann.join(body.link);
  await ann.set({ locked: true });
  const knows = async (key, headers) =>
    (await post('my-rooms', { key, links: [body.link] }, headers)).body.rooms?.length;
  return { ann, setCookie, cookie: setCookie.split(';')[0], knows };
}

describe('the key’s cookie', () => {
  test('lasts over a year, and is kept from scripts and other sites', async () => {
    const { setCookie } = await lockedRoom();
    expect(setCookie).toMatch(/; Max-Age=34560000;.*; HttpOnly; SameSite=Strict$/);
    const https = { origin: 'https://race.example.org', 'sec-fetch-site': 'same-origin' };
    expect((await post('rooms', { key: randomUUID() }, browser(https))).setCookie).toMatch(
      /^__Host-.*Path=\/;.*Secure/,
    );
  });

  test('wins over the key that a browser makes up after losing its own, but never over a program’s', async () => {
    const { cookie, knows } = await lockedRoom();
    expect(await knows(randomUUID(), browser({ cookie }))).toBe(1);
    expect(await knows(randomUUID(), browser())).toBe(0);
    expect(await knows(randomUUID(), { cookie })).toBe(0);
  });

  test('is ignored if it is garbled, or was set by a server on another port', async () => {
    const { ann, cookie, knows } = await lockedRoom();
    expect(await knows(ann.key, browser({ cookie: cookie.replace(/=.*/, '=%') }))).toBe(1);
    expect(await knows(randomUUID(), browser({ cookie: cookie.replace(/\d+=/, '1=') }))).toBe(0);
  });
});

test.each([
  { origin: 'https://evil.example' },
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1', 'sec-fetch-site': 'same-site' },
])('a request from another site is refused, and sets no cookie: %o', async (headers) => {
  for (const path of ['rooms', 'join', 'tracks']) {
    const answer = await post(path, { key: randomUUID() }, browser(headers));
    expect(answer).toMatchObject({ status: 403, setCookie: null, body: { code: 'cross-site' } });
  }
});

test('a page of another version, or of none, is told to reload before it takes a seat', async () => {
  const [ann] = await site.room('Ann');
  const [, version] = /name="version" content="(.+?)"/.exec(await (await fetch(`${site.url}/`)).text());
  const join = async (page) => (await post('join', { link: ann.link, key: randomUUID(), page }, browser())).body;
  for (const page of ['older', undefined]) expect(await join(page)).toMatchObject({ code: 'outdated' });
  expect((await post('race', { link: 'any', page: 'older' }, browser())).body.code).toBe('outdated');
  await ann.do('ping');
  expect(ann.room.seats).toHaveLength(1);
  expect(await join(version)).toHaveProperty('reservation');
});
