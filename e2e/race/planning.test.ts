import { button, choices, tick } from '../harness/room';
import { useSite } from '../harness/site';
import { askedOf, boardAtRest, carIn, marshalledRoom, padKey, seatedGuest, seatedPage } from '../testing/racing';

const site = useSite();

/** A page and a rival, who both play `usual`, or else their first choice. */
async function duel(game, usual) {
  const marshal = await marshalledRoom(site, { game });
  const page = await seatedPage(site, marshal);
  const rival = await seatedGuest(site, marshal);
  await marshal.start(rival);
  const [mine, theirs] = [carIn(marshal, 0), carIn(marshal, 1)];
  const plain = ({ choices }) => (choices.find(({ id }) => id === usual) ?? choices[0]).id;
  const events = (type) => rival.log.steps.flat().filter((event) => event.type === type && event.car === mine);

  // Both move until the race is waiting for the rival, and in Vector until the page will be next.
  for (;;) {
    const { race } = rival;
    const prompt = askedOf(rival, [0, 1]);
    if (prompt.car === theirs && prompt.kind !== 'start' && race.queue?.length !== 1) break;
    if (prompt.car === theirs) await rival.move(plain(prompt));
    else await padKey(page, plain(prompt)).click();
    await rival.until(() => rival.race !== race);
  }
  await button(page, 'Plan ahead').click();

  /** Chat follows a plan down the same socket, so once it is heard the server has the plan. */
  async function planArrives() {
    await page.getByRole('textbox').fill('Your go');
    await page.keyboard.press('Enter');
    await rival.until(() => JSON.stringify(rival.all('chat')).includes('Your go'));
  }

  async function rivalPlaysUntil(enough) {
    for (;;) {
      await rival.until(() => enough() || rival.prompt);
      if (enough()) return;
      await rival.move(usual);
    }
  }
  return { page, rival, mine, theirs, events, planArrives, rivalPlaysUntil };
}

async function queue(page, moves) {
  for (const [queued, choice] of moves.entries()) {
    await padKey(page, choice, 'Plan ahead').click();
    await page.getByText(`plan: ${queued + 1} move`).waitFor();
  }
}

test('planned Vector moves play as their turns come, except one that was taken back', async () => {
  const { page, rival, mine, events, planArrives, rivalPlaysUntil } = await duel('vector', '0,0');
  const [x, y] = rival.race.cars[mine].at;
  const before = events('moved').length;
  await queue(page, ['1,0', '1,0', '-1,0']);
  await button(page, 'Undo the last planned move').click();
  await page.getByText('plan: 2 moves').waitFor();
  await planArrives();

  await rivalPlaysUntil(() => events('moved').length === before + 2 && askedOf(rival, [mine]));
  await choices(page).first().waitFor();
  expect(rival.race.cars[mine]).toMatchObject({ at: [x + 3, y], speed: [2, 0] });
});

test('a plan is dropped, with a notice, when a rival lands on its point', async () => {
  const { page, rival, mine, theirs, planArrives } = await duel('vector', '0,0');
  const { at } = rival.race.cars[mine];
  await queue(page, ['1,0']);
  await planArrives();
  await rival.move(`1,${at[1] - rival.race.cars[theirs].at[1]}`);
  await page.getByText('plan was dropped: the move would now hit something').waitFor();
  await choices(page).first().waitFor();
  expect(rival.race.cars[mine].at).toEqual(at);
});

test('Delta templates can be planned to the end of the turn, and no further', async () => {
  const { page, rival, events, planArrives, rivalPlaysUntil } = await duel('delta', 'straight');
  const ROLLING_GEAR = 3;
  await queue(page, Array(ROLLING_GEAR - events('drove').length).fill('straight'));
  await page.getByText('Nothing more can be planned yet').waitFor();
  await planArrives();
  await rivalPlaysUntil(() => rival.race.turn === 2);
  await page.getByText('Name a gear').waitFor();
  expect(events('drove').map(({ template }) => template)).toEqual(Array(ROLLING_GEAR).fill('straight'));
});

test('a standing answer saves a question until it is switched off, which lasts through a rematch', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta', options: ['standing-start'] });
  const page = await seatedPage(site, marshal);
  await marshal.start();
  await page.getByText('Name a gear').waitFor();
  await padKey(page, 'gear-1').click();
  await page.getByText('Pick a template').waitFor();

  await button(page, 'My settings').click();
  await tick(page.getByRole('checkbox', { name: 'Face along the road' }), false);
  await page.keyboard.press('Escape');
  await marshal.do('abandon');
  await marshal.start();
  await boardAtRest(page);
  await page.getByText('you may face any way').waitFor();
});
