import { forecast } from '@hairpin/shared/games/delta/forecast/forecast';
import { PHONE, useSite } from '../harness/site';
import { addBots, askedOf, carIn, drive, marshalledRoom, NO_SPEED_LIMIT, padKey, seatedPage } from '../testing/racing';

const site = useSite(NO_SPEED_LIMIT);

test('on a phone, a move that rams shows its whole risk, on its button and in a panel that it fits', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta', options: ['damage'], laps: 3 });
  const page = await seatedPage(site, marshal, PHONE);
  await addBots(marshal, 5);
  await marshal.start();
  const car = carIn(marshal, 0);
  const spinsIn = (choice) => forecast(marshal.race, car, choice).results.filter(({ lostControl }) => lostControl);
  const ram = () =>
    askedOf(marshal, [car])?.choices.find(
      (choice) => choice.test === 'forced' && spinsIn(choice).some(({ hits }) => hits.length > 0),
    );
  await drive(marshal, [page], (_, key) => key.press('Enter'), { enough: ram });

  const choice = ram();
  const risk = spinsIn(choice).reduce((sum, { status, chance }) => sum + (status === 'running' ? chance : 0), 0);
  const key = padKey(page, choice.id);
  await key.tap();
  const panel = page.locator('.forecast');
  await panel.getByText('damage token').waitFor();
  for (const place of [key, panel]) {
    const words = await place.textContent();
    expect(words).toMatch(/rams /);
    expect(Math.abs(words.match(/(\d+)%\s+loses control/)[1] - 100 * risk)).toBeLessThan(0.501);
  }
  expect(await key.locator('.odds-bar [data-grade="bad"]').count()).toBe(1);
  expect(await panel.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBeLessThanOrEqual(0);
});
