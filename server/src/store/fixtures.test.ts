import { readFileSync } from 'node:fs';
import { toReplay } from '@hairpin/shared/replay/file';
import { logHashOf } from '@hairpin/shared/replay/log-hash';
import { verify } from '@hairpin/shared/replay/verify';
import { useServer } from '../testing/server';

describe('a version 2 database', () => {
  const { vector, campaign } = JSON.parse(readFileSync(`${__dirname}/fixtures/v2.json`, 'utf8'));
  const site = useServer({ database: `${__dirname}/fixtures/v2.db` });

  async function comeBack(name, link) {
    const guest = Object.assign(site.guest(name), { key: `the-key-of-the-player-${name}` });
    expect(await guest.join(link)).toBeUndefined();
    await guest.until(() => guest.race);
    return guest;
  }

  test('keeps its finished race, its seats and its password', async () => {
    const ann = await comeBack('Ann', vector.link);
    expect(ann.room).toMatchObject({ status: 'results', host: ann.you.id, seats: [{ name: 'Ann' }, { name: 'Ben' }] });
    const replay = toReplay(await ann.post('replay', { link: vector.link, race: 1 }));
    expect(verify(replay)).toMatchObject({ ok: true, logHash: vector.logHash });
    expect(await site.guest('Cy').join(vector.link)).toMatchObject({ code: 'password' });
    expect(await site.guest('Cy').join(vector.link, { password: 'chicane' })).toBeUndefined();
  });

  test('plays on with a campaign’s third race, on an uploaded track, with a gear chosen in secret', async () => {
    const [ann, ben] = [await comeBack('Ann', campaign.link), await comeBack('Ben', campaign.link)];
    expect(logHashOf(ann.sync.setup, ann.race.track, ann.log.steps)).toBe(campaign.logHash);
    expect(ann.room.series.teams[ann.seat.id].parts).toEqual({ brakes: 1 });
    await ben.move();
    const { shifts } = ben.log.steps.flat().findLast(({ type }) => type === 'geared');
    expect(shifts.find(({ car }) => car === ann.car).named).toBe(campaign.secretGear);
    await Promise.all([ann.drive(), ben.drive()]);
    expect(ann.race.ended).toBe('complete');
  });
});
