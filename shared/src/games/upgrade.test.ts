import { stockMachine } from '../delta/cars';
import { RULES_VERSION } from '../race/setup';
import { readReplay } from '../replay/file';
import { record, setupOf } from '../replay/testing/replays';
import { verdictInWords, verify } from '../replay/verify';
import { writeReplay } from '../replay/write';
import { strip } from '../track/testing/tracks';
import { apply } from './play';
import { tell } from './tell';
import { setupFor, Table } from './testing/table';

const UPGRADE = { type: 'upgrade', rulesVersion: RULES_VERSION };
const older = (setup) => ({ ...setup, rulesVersion: RULES_VERSION - 1 });

function atTheGears() {
  const setup = older(setupFor('delta', 3, { options: ['standing-start'], entrant: () => stockMachine() }));
  const table = Table.start(setup, strip());
  while (table.prompts[0].kind !== 'gear') table.choose(table.prompts[0].car, 'pass');
  return table;
}

describe('a race begun under other rules', () => {
  test('keeps a sealed choice that is still legal, and asks again for one that is not', () => {
    const table = atTheGears();
    table.choose(0, 'gear-1');
    table.choose(1, 'gear-1');
    table.secrets = { ...table.secrets, 1: 'gear-9' };
    const before = table.race;
    const [upgraded] = table.play(UPGRADE);
    expect(tell(before, upgraded)).toMatch(/goes on under rules version \d+\. Ben must choose again\.$/);
    expect([table.race.rulesVersion, table.prompts.map(({ car }) => car)]).toEqual([RULES_VERSION, [1, 2]]);
    table.choose(1, 'gear-0');
    expect(table.choose(2, 'gear-1')[0].shifts.map(({ named }) => named)).toEqual([1, 0, 1]);
  });

  test('has a replay that opens, and a check that says which part it could play again', () => {
    const drive = (table) => {
      for (let move = 0; move < 5; move++) table.choose(table.prompts[0].car, table.prompts[0].choices[0].id);
    };
    const replay = record(older(setupOf('delta', 2)), 'upgraded', (table) => {
      drive(table);
      table.play(UPGRADE);
      drive(table);
      table.play({ type: 'abandon' });
    });
    const verdict = verify(readReplay(Buffer.from(writeReplay(replay))));
    expect(verdict).toMatchObject({ ok: true, checked: 'part' });
    expect(verdictInWords(verdict)).toContain('could be checked from steps[6] to steps[12]');

    const withOtherChoice = (n) => ({
      ...replay,
      steps: replay.steps.with(n, { ...replay.steps[n], intent: { ...replay.steps[n].intent, choice: 'fly' } }),
    });
    expect([verify(withOtherChoice(5)).ok, verify(withOtherChoice(7)).ok]).toEqual([true, false]);
  });

  test('is told from what its events store', () => {
    const { race } = atTheGears();
    const [x, y] = race.cars[0].at;
    const die = { face: 1, need: 4, passed: false };
    const test = { stat: 'handling', driver: die, car: die, result: 'fail' };
    const drove = { type: 'drove', car: 0, side: 1, via: [], to: { at: [x + 120, y], gates: 0 } };
    const fast = { ...race, cars: race.cars.map((car) => ({ ...car, gear: 5 })) };
    expect(tell(fast, { ...drove, template: 'sharp', test })).not.toContain('for speed');
    expect(tell(race, { ...drove, template: 'boost' })).toBe('Ann boosts 12 cm.');
    const vector = Table.start(older(setupFor('vector', 1)), strip()).race;
    expect(tell(vector, { type: 'crashed', car: 0, backIn: vector.round + 4 })).toContain('misses 3 rounds');
  });
});

test('an event that this version does not know is an error, not an empty race', () => {
  expect(() => apply(atTheGears().race, { type: 'pitted', car: 0 })).toThrow('does not know the event "pitted"');
});
