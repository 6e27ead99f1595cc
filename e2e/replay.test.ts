import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FULL_BUILD, hairpin, scratch, serve } from '../server/src/testing/command';
import { botReplay, record, scramble, setupOf } from '../shared/src/replay/testing/replays';
import { writeReplay } from '../shared/src/replay/write';
import { seriousFindings } from './harness/axe';
import { OTHER_NAME } from './harness/chromium';
import { button, choices, hostRoom, linkIn, logItems, playOne, seats, unfold, untilCount } from './harness/room';
import { PHONE, useSite } from './harness/site';
import { eventually } from './harness/waiting';
import { padKey } from './testing/racing';

const site = useSite();

const slider = (page) => page.getByRole('slider', { name: 'Position in the race' });
const position = async (page) => Number(await slider(page).inputValue());
const transport = (page) => page.getByRole('region', { name: 'Replay' });
const fileOf = (text) => ({ name: 'race.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function open(page, file) {
  await page.goto(new URL('/replay', page.url()).href);
  await page.getByLabel('Replay file').setInputFiles(file);
}

async function openFile(replay, options) {
  const page = await site.visit('replay', options);
  await page.getByLabel('Replay file').setInputFiles(fileOf(writeReplay(replay)));
  await slider(page).waitFor();
  return page;
}

async function checkDice(page) {
  await button(page, 'Check the dice').click();
  const dialog = page.getByRole('dialog', { name: 'Check the dice' });
  await dialog.getByRole('alert').waitFor();
  return dialog.innerText();
}

/** Ann makes a few moves against a bot and abandons the race, which leaves a short replay. */
async function shortRace(wanted) {
  const { host } = await hostRoom(site, wanted);
  await button(host, 'Add bot').click();
  await untilCount(seats(host), 2);
  await button(host, 'Start race').click();
  for (let move = 0; move < 3; move++) await playOne(host);
  await button(host, 'Room menu').click();
  await button(host, /^Abandon/).click();
  await button(host.getByRole('dialog', { name: 'Are you sure?' }), /^Abandon/).click();
  const link = host.getByRole('link', { name: 'Replay and review' });
  return { host, link, address: await link.evaluate((anchor: HTMLAnchorElement) => anchor.href) };
}

test('on plain http, a race’s dice are checked against what the browser kept, from its link and from its file', async () => {
  const { host, link } = await shortRace({
    game: 'Delta',
    at: site.server.url.replace(/\/\/[^:]+/, `//${OTHER_NAME}`),
  });
  const told = await logItems(host).allInnerTexts();
  const [page] = await Promise.all([host.context().waitForEvent('page'), link.click()]);
  await slider(page).waitFor();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await logItems(page).allInnerTexts()).toEqual(told);

  const findings = await checkDice(page);
  expect(findings).toMatch('The dice check out');
  expect(findings.match(/The same as this browser kept/g)).toHaveLength(2);
  expect(findings).toMatch('This browser’s own value is one of them');
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Close').click();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the replay').click()]);
  const path = join(scratch(), 'race.json');
  await download.saveAs(path);
  const verdict = JSON.parse((await hairpin(['verify', path, '--json'], {}, { entry: FULL_BUILD })).stdout);
  expect(verdict.ok).toBe(true);
  expect(findings).toContain(verdict.seedHash);
  expect(findings).toContain(verdict.logHash);

  // Another name breaks no rule, so only the browser's own record can tell.
  await writeFile(path, (await readFile(path, 'utf8')).replace('"Ann"', '"Eve"'));
  await open(page, path);
  expect(await checkDice(page)).toMatch('This is not the race that this browser saw');
});

test('a room lists its past races, each at a link that shows only that race', async () => {
  const { host, address } = await shortRace({ game: 'Vector' });
  await button(host, 'Back to the lobby').click();
  const past = host.getByRole('list', { name: 'Past races' }).getByRole('link');
  expect(await past.innerText()).toMatch(/Abandoned\s+Vector/);
  expect(await past.evaluate((anchor: HTMLAnchorElement) => anchor.href)).toBe(address);
  expect(await seriousFindings(host)).toEqual([]);

  await unfold(host, 'Who can come in');
  await host.getByRole('textbox', { name: 'Password' }).fill('chicane');
  await button(host, 'Set password').click();
  await button(host, 'Remove password').waitFor();
  const watch = await linkIn(host, 'Watch link');
  expect(address).not.toContain(watch.split('/').at(-1));
  const stranger = await site.visit(address);
  expect(await checkDice(stranger)).toMatch('This browser was not there');

  // The address under the watch link is behind the room's own door.
  const enter = async (race) => {
    await stranger.goto(`${watch}/races/${race}`);
    await stranger.getByLabel('Password').fill('chicane');
    await button(stranger, 'Go in').click();
  };
  await enter('1#step=2');
  expect([await position(stranger), stranger.url()]).toEqual([2, `${address}#step=2`]);
  await enter(2);
  await stranger.getByText('no finished race of that number').waitFor();
});

test('a replay’s link is copied with the address that friends use', async () => {
  const server = await serve(['--public-url', 'https://race.example.org'], { entry: FULL_BUILD });
  try {
    const browser = { permissions: ['clipboard-read', 'clipboard-write'] };
    const { host, address } = await shortRace({ at: server.url, browser });
    await host.goto(address);
    await button(host, 'Replay menu').click();
    await button(host, 'Copy link').click();
    await host.getByText('Link copied').waitFor();
    expect(await host.evaluate('navigator.clipboard.readText()')).toBe(
      address.replace(server.url, 'https://race.example.org'),
    );
  } finally {
    await server.stop();
  }
});

test('a replay plays, pauses, steps, scrubs and changes speed', async () => {
  const replay = botReplay(setupOf('vector', 2), ['normal', 'normal'], 'controls');
  const page = await openFile(replay);
  const steps = replay.steps.length;
  expect(await position(page)).toBe(steps);
  const whole = await logItems(page).count();

  await button(page, 'Go to the start').click();
  await button(page, 'Step forward').click();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Step back').click();
  expect(await position(page)).toBe(2);

  await button(page, 'Play').click();
  await eventually(async () => expect(await position(page)).toBeGreaterThan(3));
  await button(page, 'Pause').click();
  await slider(page).fill(String(steps - 6));
  expect(await logItems(page).count()).toBeLessThan(whole);
  await button(page, 'Speed 1×').click();
  await button(page, 'Speed 2×').waitFor();
  await button(page, 'Play').click();
  await untilCount(logItems(page), whole);
  await button(page, 'Play').waitFor();
});

test('a Vector review finds the point of no return, and the corner can be tried again', async () => {
  const setup = setupOf('vector', 1);
  const flatOut = (run) => {
    while (!run.race.ended) {
      const open = run.prompts[0].choices;
      run.choose(0, (open.find(({ id }) => id === '1,0') ?? open[0]).id);
    }
  };
  const page = await openFile(record(setup, 'crash', flatOut));
  await button(page, /Point of no return/).click();
  expect(await transport(page).innerText()).toMatch('no move avoids a crash');
  expect(await seriousFindings(page)).toEqual([]);
  const at = await position(page);

  await button(page, 'Try again from here').click();
  await playOne(page, padKey(page, '-1,1'));
  await page.getByRole('heading', { name: 'Try again: move 2' }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Undo').click();
  await page.getByRole('heading', { name: 'Try again: move 1' }).waitFor();
  expect(await choices(page).count()).toBeGreaterThan(0);
  await button(page, 'Back to the review').click();
  expect(await position(page)).toBe(at);
});

test('on a dark phone, a Delta review has positions, risks and luck, and its moments lead to the board', async () => {
  const replay = botReplay(setupOf('delta', 3), ['reckless', 'reckless', 'reckless'], 'phone');
  const page = await openFile(replay, { ...PHONE, colorScheme: 'dark' });
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Review').tap();
  await page.getByRole('img', { name: /^Positions by turn.*Ann: \d/ }).waitFor();
  for (const [tab, words] of [
    ['Luck', /Passed\s+Expected/],
    ['Risks', /Ann risked .* expected/],
    ['The race', /Turn \d/],
  ] as const) {
    await page.getByRole('tab', { name: tab }).tap();
    expect(await page.getByRole('tabpanel').innerText()).toMatch(words);
    expect(await seriousFindings(page)).toEqual([]);
  }
  const moment = page.getByRole('list', { name: 'Deciding moments' }).getByRole('button').first();
  const words = await moment.locator('span').innerText();
  await moment.tap();
  await transport(page).getByText(words).waitFor();
  expect(await position(page)).toBeLessThan(replay.steps.length);
});

test('a changed die fails the check at its step, and a file that is no replay says so', async () => {
  const replay = scramble(setupOf('delta', 2), 'tampered', 30);
  const step = replay.steps.findLastIndex(({ events }) => events.some((event) => event.type === 'drove' && event.test));
  const die = replay.steps[step].events.find((event) => event.type === 'drove' && event.test).test.car;
  die.face = (die.face % 6) + 1;
  const page = await openFile(replay);
  expect(await checkDice(page)).toContain(`fails at steps[${step}]`);
  await button(page, 'Show that step').click();
  expect(await position(page)).toBe(step + 1);

  await open(page, fileOf('{"format": "hairpin-track"}'));
  await page.getByRole('alert').getByText('This is a track, not a replay').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
});

test('a replay that is dropped on the home page opens', async () => {
  const page = await site.visit();
  await button(page, 'Create a room').waitFor();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'race.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    writeReplay(scramble(setupOf('delta', 2), 'dropped', 10)),
  );
  await page.getByRole('heading', { name: 'The race was abandoned' }).waitFor();
});
