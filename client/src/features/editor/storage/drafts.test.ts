import * as fc from 'fast-check';
import { blank, type Draft } from './draft';
import { type DraftStore, Drafts, type Revision } from './drafts';

class Browser implements DraftStore {
  readonly records = new Map<string, Revision>();
  full = false;

  async all() {
    return structuredClone([...this.records.values()]);
  }

  async swap(added: Revision | undefined, removed: readonly string[]) {
    if (added && this.full) throw new Error('QuotaExceededError');
    if (added) this.records.set(added.key, added);
    for (const key of removed) this.records.delete(key);
  }

  get names() {
    return [...this.records.values()].map(({ draft }) => draft.name).sort();
  }
}

const named = (name: string, draft: Draft = blank()) => ({ ...draft, name });

async function withDraft(name: string) {
  const browser = new Browser();
  const tab = new Drafts(browser);
  const draft = named(name);
  await tab.keep(draft);
  return { browser, tab, draft };
}

async function secondTab(browser: Browser) {
  const tab = new Drafts(browser);
  return { tab, draft: tab.open((await tab.list())[0]!) };
}

test('an edit takes the place of its draft, and another draft goes beside it', async () => {
  const { browser, tab, draft } = await withDraft('first');
  await tab.keep(named('edited', draft));
  await tab.keep(named('other'));
  expect(browser.names).toEqual(['edited', 'other']);
});

test('blank paper is no draft', async () => {
  const { browser, tab } = await withDraft('first');
  await tab.keep(blank());
  expect([browser.names, tab.unwritten]).toEqual([['first'], false]);
});

test('two tabs that change the same draft end with one each', async () => {
  const { browser, tab, draft } = await withDraft('first');
  const second = await secondTab(browser);
  await second.tab.keep(named('theirs', second.draft));
  await tab.keep(named('ours', draft));
  expect(browser.names).toEqual(['ours', 'theirs']);

  const theirs = tab.open((await tab.list()).find((one) => one.draft.name === 'theirs')!);
  await tab.keep(named('theirs, edited', theirs));
  expect(browser.names).toEqual(['ours', 'theirs, edited']);
});

test('when storage is full the last stored version stays, and the change waits in the list until there is room', async () => {
  const { browser, tab, draft } = await withDraft('first');
  await tab.keep(named('clutter'));
  browser.full = true;
  await tab.keep(named('second', draft));
  await tab.keep(named('third', draft));
  expect(browser.names).toEqual(['clutter', 'first']);
  expect([tab.refused.value.map(({ name }) => name), tab.unwritten]).toEqual([['third'], true]);
  const listed = await tab.list();
  expect(listed.map((one) => one.draft.name).sort()).toEqual(['clutter', 'third']);

  browser.full = false;
  await tab.forget(listed.find((one) => one.draft.name === 'clutter')!.key);
  expect([browser.names, tab.refused.value, tab.unwritten]).toEqual([['third'], [], false]);
});

test('a stored draft is not said to be at risk just because storage has since filled', async () => {
  const { browser } = await withDraft('first');
  browser.full = true;
  const { tab, draft } = await secondTab(browser);
  await tab.keep(draft);
  expect([tab.refused.value, tab.unwritten]).toEqual([[], false]);
});

test('whatever two tabs do, each edit is stored, or reported as refused, until someone edits it further', async () => {
  const action = fc.record({
    tab: fc.nat(1),
    does: fc.constantFrom('edit', 'edit', 'begin', 'open', 'toggle room'),
    pick: fc.nat(9),
  });
  await fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: 'max' }), async (actions) => {
      const browser = new Browser();
      const tabs = [0, 1].map(() => ({ drafts: new Drafts(browser), paper: blank() }));
      const latest = new Set<string>();
      for (const [step, { tab: index, does, pick }] of actions.entries()) {
        const tab = tabs[index]!;
        const listed = await tab.drafts.list();
        if (does === 'toggle room') browser.full = !browser.full;
        if (does === 'begin') tab.paper = blank();
        if (does === 'open' && listed.length > 0) tab.paper = tab.drafts.open(listed[pick % listed.length]!);
        if (does === 'edit') {
          latest.delete(tab.paper.name);
          tab.paper = named(`edit ${step}`, tab.paper);
          latest.add(tab.paper.name);
        }
        await tab.drafts.keep(tab.paper);
        const refused = tabs.flatMap(({ drafts }) => drafts.refused.value.map(({ name }) => name));
        expect([...browser.names, ...refused]).toEqual(expect.arrayContaining([...latest]));
      }
    }),
    { seed: 11, numRuns: 200 },
  );
});
