import { solve } from '../shared/src/solver/solve';
import { builtInTrack } from '../shared/src/track/catalogue/built-in';
import { seriousFindings } from './harness/axe';
import { button, choices, logItems } from './harness/room';
import { PHONE, useSite } from './harness/site';
import { eventually } from './harness/waiting';

const site = useSite();

const result = (page) => page.getByRole('region', { name: 'Result' });
const coach = (page) => page.getByRole('region', { name: 'Coach' });

async function press(page, key) {
  const logged = await logItems(page).count();
  await key.press('Enter');
  await eventually(async () => expect(await logItems(page).count()).toBeGreaterThan(logged));
}

const play = (page, id) => press(page, choices(page).and(page.locator(`[data-choice="${id}"]`)));

async function followTheCoach(page) {
  const suggested = choices(page).and(page.locator('[aria-description="Suggested"]'));
  for (;;) {
    await suggested.or(result(page)).waitFor();
    if (await result(page).isVisible()) return;
    await press(page, suggested);
  }
}

test('the Vector lesson opens from the home page, forgives a crash, and leads to a room', async () => {
  const page = await site.visit();
  await page.getByRole('link', { name: 'Learn Vector' }).click();
  await press(page, button(page, 'Start point 3'));
  expect(await seriousFindings(page)).toEqual([]);
  while (!(await button(page, 'Take it back').isVisible())) await play(page, '1,0');
  expect(await coach(page).innerText()).toMatch(/Too fast|Crash/);
  await button(page, 'Take it back').click();
  await followTheCoach(page);
  expect(await result(page).innerText()).toMatch(/You can drive Vector\s+You took \d+ moves/);
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Create a room').click();
  await button(page, 'Start race').waitFor();
});

test('the Delta lesson can be finished on a dark phone', async () => {
  const page = await site.visit('learn/delta', { ...PHONE, colorScheme: 'dark' });
  await coach(page).getByText('Lay a template').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await followTheCoach(page);
  expect(await result(page).innerText()).toMatch('You can drive Delta');
});

test('a time trial keeps the best run across a reload, and gives gold for par', async () => {
  const { moves: par, line } = solve(builtInTrack('teacup')!);
  const speeds = line.slice(1).map(([x, y], i) => [x - line[i]![0], y - line[i]![1]]);
  const changes = speeds.map(([x, y], i) => `${x! - (speeds[i - 1]?.[0] ?? 0)},${y! - (speeds[i - 1]?.[1] ?? 0)}`);
  async function drive(waits) {
    for (const id of [`${line[0]}`, ...Array(waits).fill('0,0'), ...changes]) await play(page, id);
    return result(page).innerText();
  }

  const page = await site.visit('trial');
  const tile = page.getByRole('link', { name: /^Teacup/ });
  await tile.waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await tile.click();
  await page.getByText(`Par ${par}`).waitFor();
  expect(await drive(1)).toMatch(`Silver: ${par! + 1} moves`);
  await button(page, 'Review').click();
  await button(page, /^Round 1 Slip/).waitFor();

  await page.reload();
  await page.getByText(`Best ${par! + 1}`).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  expect(await drive(0)).toMatch(/Gold[\s\S]*A new best/);
  await page.getByRole('link', { name: 'Another track', exact: true }).click();
  expect(await tile.innerText()).toMatch(`Your best: ${par}`);
});
