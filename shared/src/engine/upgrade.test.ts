import { tell } from '../commentary/race-log';
import { stockMachine } from '../games/delta/tables/cars';
import { apply } from '../games/play';
import { setupFor, TestRace } from '../games/testing/test-race';
import { readReplay } from '../replay/file';
import { record, setupOf } from '../replay/testing/replays';
import { verdictInWords, verify } from '../replay/verify';
import { writeReplay } from '../replay/write';
import { strip } from '../track/testing/tracks';
import { RULES_VERSION } from './setup';

const UPGRADE = { type: 'upgrade', rulesVersion: RULES_VERSION };
const older = (setup) => ({ ...setup, rulesVersion: RULES_VERSION - 1 });

function atTheGears() {
  const setup = older(setupFor('delta', 3, { options: ['standing-start'], entrant: () => stockMachine() }));
  const run = TestRace.start(setup, strip());
  while (run.prompts[0].kind !== 'gear') run.choose(run.prompts[0].car, 'pass');
  return run;
}

describe('a race begun under other rules', () => {
  test('keeps a sealed choice that is still legal, and asks again for one that is not', () => {
    const run = atTheGears();
    run.choose(0, 'gear-1');
    const intent = { type: 'choose', car: 1, serial: run.race.serial, choice: 'gear-9' };
    run.runner.append({ intent, events: [{ type: 'sealed', car: 1 }] });
    const before = run.race;
    const [upgraded] = run.play(UPGRADE);
    expect(tell(before, upgraded)).toMatch(/goes on under rules version \d+\. Ben must choose again\.$/);
    expect([run.race.rulesVersion, run.prompts.map(({ car }) => car)]).toEqual([RULES_VERSION, [1, 2]]);
    run.choose(1, 'gear-0');
    expect(run.choose(2, 'gear-1')[0].shifts.map(({ named }) => named)).toEqual([1, 0, 1]);
  });

  test('has a replay that opens, and a check that says which part it could play again', () => {
    const drive = (run) => {
      for (let move = 0; move < 5; move++) run.choose(run.prompts[0].car, run.prompts[0].choices[0].id);
    };
    const replay = record(older(setupOf('delta', 2)), 'upgraded', (run) => {
      drive(run);
      run.play(UPGRADE);
      drive(run);
      run.play({ type: 'abandon' });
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
    const vector = TestRace.start(older(setupFor('vector', 1)), strip()).race;
    expect(tell(vector, { type: 'crashed', car: 0, backIn: vector.round + 4 })).toContain('misses 3 rounds');
  });
});

test('an event that this version does not know is an error, not an empty race', () => {
  expect(() => apply(atTheGears().race, { type: 'pitted', car: 0 })).toThrow('does not know the event "pitted"');
});
