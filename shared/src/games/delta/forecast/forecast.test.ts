import { SeededDice } from '../../../dice/seeded';
import { chancesOf } from '../../../garage/effects';
import { diceRule } from '../rules/dice';
import { bruteForce, inBrief, play } from '../testing/brute-force';
import { atGearStep, choiceOf, laidOut } from '../testing/layouts';
import { anyPosition, choicesIn } from '../testing/positions';
import { forecast } from './forecast';
import { preview } from './preview';

// For a longer search: FORECASTS=50 npx jest shared/src/delta/forecast
const EFFORT = Number(process.env.FORECASTS ?? 1);

const foreseen = (race, choice) =>
  new Map(forecast(race, 0, choice).results.map((result) => [inBrief(result), result.chance]));

const chanceThat = (race, id, holds) =>
  forecast(race, 0, choiceOf(race, id))
    .results.filter(holds)
    .reduce((sum, { chance }) => sum + chance, 0);

function expectExact(race, choice, how) {
  const [told, truth] = [foreseen(race, choice), bruteForce(race, choice.id, how)];
  expect([...told.keys()].sort()).toEqual([...truth.keys()].sort());
  for (const [ending, chance] of truth) expect(told.get(ending)).toBeCloseTo(chance, 12);
}

/** So many moves from random positions, each of which rams just so many cars. */
function* moves(seed, count, rams, kind) {
  const botRandom = new SeededDice(seed);
  for (let found = 0; found < count * EFFORT;) {
    const race = anyPosition(botRandom, rams + botRandom.roll(3) - 1, kind);
    const choices = choicesIn(race);
    const choice = choices[botRandom.roll(choices.length) - 1];
    if (preview(race, 0, choice).hits.length !== rams) continue;
    found++;
    yield [race, choice];
  }
}

describe('a forecast is what playing the move with every roll gives', () => {
  test('at any prompt, with nothing to ram', () => {
    const seen = new Set();
    for (const [race, choice] of moves('alone', 250, 0)) {
      expectExact(race, choice);
      seen.add(choice.does);
      for (const { status, run, hitEdge } of forecast(race, 0, choice).results) seen.add(status).add(run).add(hitEdge);
    }
    const kinds = ['gear', 'template', 'boost', 'rev', 'drift', 'skid', 'pivot', 'finished', 'out', 'short', true];
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  });

  test('with a ram', () => {
    for (const [race, choice] of moves('ram', 14, 1)) expectExact(race, choice);
  });

  test('with two rams', () => {
    for (const [race, choice] of moves('rams', 2, 2, { options: [] })) expectExact(race, choice);
  });

  test('with every face followed to the end', () => {
    const race = laidOut([{ gear: 5, damage: { wheel: 1 } }], { options: ['damage'] });
    expectExact(race, choiceOf(race, 'gentle-l'), { thrifty: false });
  });

  test('when the first car struck may push the second over the line, and so out of its ram', () => {
    const race = laidOut([{ at: [1790, 300] }, { at: [1880, 300] }, { at: [1985, 265] }]);
    expectExact(race, choiceOf(race, 'straight'));
    const further = laidOut([{ at: [790, 300] }, { at: [880, 300] }, { at: [985, 265] }]);
    const spins = (at) => chanceThat(at, 'straight', ({ lostControl }) => lostControl);
    expect(spins(race)).toBeLessThan(spins(further) - 0.05);
  });

  test('when a spin may make room for itself over the line', () => {
    const race = laidOut([
      { at: [1995, 220], heading: 2 },
      { at: [1950, 300], heading: 2 },
    ]);
    expectExact(race, choiceOf(race, 'brake'));
    expect(chanceThat(race, 'brake', ({ status }) => status === 'finished')).toBeGreaterThan(0);
  });
});

test.each([2, 3, 4])('in a pile of %i rams, with any options, seeded dice bear the forecast out', (rams) => {
  const PLAYS = 500;
  const dice = new SeededDice('piles');
  for (const [race, choice] of moves(`pile ${rams}`, 3, rams, { kinds: ['template'] })) {
    const told = foreseen(race, choice);
    const endings = Array.from({ length: PLAYS }, () => play(race, choice.id, dice).ending());
    expect([...told.keys()]).toEqual(expect.arrayContaining([...new Set(endings)]));
    expect([...told.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    for (const [ending, chance] of told) {
      const off = Math.abs(endings.filter((each) => each === ending).length - PLAYS * chance);
      expect(off).toBeLessThan(2 + 5 * Math.sqrt(PLAYS * chance * Math.abs(1 - chance)));
    }
  }
});

test('the shop’s chances are the forecasts of those moves on an empty road', () => {
  const botRandom = new SeededDice('shop');
  for (let n = 0; n < 40; n++) {
    const { entrants, cars, options } = anyPosition(botRandom, 0, { options: n % 2 ? ['damage'] : ['damage', 'd10'] });
    const [{ car, driver, handicap }, { damage }] = [entrants[0], cars[0]];
    const mine = (gear) => [{ tuned: car, ...driver, handicap, damage, gear }];
    const inGear = (gear, state = {}) => laidOut(mine(gear), { options, ...state });
    const holds = ({ lostControl, status }) => !lostControl && status === 'running';
    const bonus = chanceThat(inGear(3), 'sharp-l', ({ bonus }) => bonus);
    const revving = inGear(3, { offers: [{ kind: 'bonus', car: 0, bonuses: ['rev'] }] });
    const shifts = (from, to) =>
      chanceThat(atGearStep(mine(from), { options }), `gear-${to}`, ({ gear }) => gear === to);
    const wanted = {
      'straight-boost': chanceThat(inGear(3), 'straight!', ({ bonus }) => bonus),
      turn: chanceThat(inGear(3), 'sharp-l', holds),
      'fast-turn': chanceThat(inGear(4), 'sharp-l', holds),
      'turn-drift': bonus,
      'turn-boost': bonus * chanceThat(revving, 'rev', ({ run }) => run === 'full'),
      'shift-up': shifts(1, 3),
      'shift-down': shifts(3, 1),
      brake: chanceThat(inGear(3), 'brake', holds),
    };
    const shown = chancesOf(diceRule({ options }), { car, driver, handicap, damage });
    for (const [what, chance] of Object.entries(wanted)) expect(shown[what]).toBeCloseTo(chance, 12);
  }
});
