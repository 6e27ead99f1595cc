import { sql } from 'kysely';
import { useServer } from '../testing/server';

describe.each([
  ['a move', async (ann) => ann.move()],
  ['a new room', async (ann) => ann.post('rooms', { name: 'Ann' })],
])('once the database has refused %s', (_, write) => {
  const site = useServer({ second: 0 });
  const status = async () => (await fetch(`${site.url}/healthz`)).status;

  test('/healthz fails until writes work again, with no player’s help', async () => {
    const [ann] = await site.room('Ann');
    await ann.start();
    await sql`pragma query_only = on`.execute(site.db);
    expect(await write(ann)).toMatchObject({ code: 'unavailable' });
    await ann.leave();
    expect([await status(), await status()]).toEqual([503, 503]);
    await sql`pragma query_only = off`.execute(site.db);
    expect(await status()).toBe(200);
  });
});

describe('asking /healthz', () => {
  const site = useServer({ second: 3_600_000 });
  const changes = async () => (await sql`select total_changes() as n`.execute(site.db)).rows[0].n;
  const ask = async () => (await fetch(`${site.url}/healthz`)).json();

  test('writes nothing while all is well', async () => {
    const before = await changes();
    for (let i = 0; i < 10; i++) expect(await ask()).toEqual({ ok: true });
    expect(await changes()).toBe(before);
  });

  test('tries one write however many ask and however much fails, and leaves nothing behind', async () => {
    const before = await changes();
    for (let i = 0; i < 5; i++) {
      await expect(sql`select nonsense`.execute(site.db)).rejects.toThrow();
      expect(await Promise.all([ask(), ask()])).toEqual([{ ok: true }, { ok: true }]);
    }
    // One row inserted, and deleted.
    expect(await changes()).toBe(before + 2);
    expect(await site.db.selectFrom('tracks').select('id').execute()).toEqual([]);
  });
});
