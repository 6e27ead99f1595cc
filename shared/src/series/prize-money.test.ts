import { diceRule } from '../games/delta/rules/dice';
import { CARS, NO_DAMAGE } from '../games/delta/tables/cars';
import { offersTo } from '../garage/shop';
import { NEW_TEAM, teamMachine } from '../garage/team';
import { botsShop } from './bot-shopping';
import { updateDraw } from './draw';
import { APPEARANCE, EXPERIENCE, fundsOf, PRIZES, payByRound, UNDERDOG } from './prize-money';
import { rerun } from './results';
import { optionsIn } from './series';
import { opened, raced, season, settled, without } from './testing/season';

const D6 = diceRule({ options: [] });
const campaign = (entrants = 'abcd') => opened('campaign', entrants, { races: 12 });

describe('a campaign', () => {
  test('starts with rookies in sedans, no money, and damage on', () => {
    const series = campaign();
    expect(teamMachine(D6, series.teams.a)).toEqual({
      car: CARS.sedan,
      driver: { grade: 'rookie', skills: [] },
      damage: NO_DAMAGE,
    });
    expect(fundsOf(series, 'a')).toEqual({ money: 0, experience: 0 });
    expect(optionsIn(series, ['d10'])).toEqual(['d10', 'damage']);
  });

  test('pays by place, and gives everyone the same experience', () => {
    const series = raced(campaign(), 'dc');
    expect([...'dcba'].map((id) => fundsOf(series, id).money)).toEqual([PRIZES[0], PRIZES[1], APPEARANCE, APPEARANCE]);
    expect([...'dcba'].map((id) => fundsOf(series, id).experience)).toEqual(Array(4).fill(EXPERIENCE));
  });

  test('pays more for each point behind the leader, up to a limit', () => {
    const slips = payByRound(season(campaign(), ...Array(6).fill('abcd')), 'd');
    expect(slips[1]).toBe(APPEARANCE + 7 * UNDERDOG.perPoint);
    expect(slips[5]).toBe(APPEARANCE + UNDERDOG.most);
  });

  test('pays those who miss a race or join late, so that they can catch up', () => {
    const series = updateDraw(season(without(campaign(), 'd'), 'abc', 'abc'), [...'abcde']);
    for (const id of 'de') expect(fundsOf(series, id)).toEqual({ money: 2 * APPEARANCE, experience: 2 * EXPERIENCE });
  });

  test('carries damage over, and patches a wreck up just enough to start', () => {
    const { teams } = raced(campaign(), 'a', { damage: { a: { crew: 1 }, b: { wheel: 3, engine: 1 } } });
    expect(teams.a.damage).toEqual({ wheel: 0, engine: 0, crew: 1 });
    expect(teams.b.damage).toEqual({ wheel: 2, engine: 1, crew: 0 });
  });

  test('takes back the prizes, the damage and the shopping of a race that is rerun', () => {
    const shopped = botsShop(D6, raced(campaign(), 'abcd', { damage: { a: { wheel: 1 } } }), ['a']);
    expect(shopped.teams.a.spent.money).toBeGreaterThan(0);
    const again = settled(rerun(shopped, { round: 0, heat: 0 }));
    expect(again.teams.a).toEqual(NEW_TEAM);
    expect(fundsOf(again, 'a')).toEqual({ money: 0, experience: 0 });
  });
});

describe.each([[[]], [['d10']]])('bots in a campaign with the options %j', (options) => {
  const rule = diceRule({ options });
  const round = (series) => botsShop(rule, raced(series, 'abcd', { damage: { d: { wheel: 2 } } }), [...'abcd']);
  const after = (races) => Array.from({ length: races }).reduce(round, campaign());

  test('mend their cars first, improve them, and never run into debt', () => {
    const series = after(4);
    expect(series.teams.d.damage).toEqual(NO_DAMAGE);
    for (const id of 'abcd') {
      expect(series.teams[id].parts).not.toEqual({});
      expect(series.teams[id].driver).not.toEqual(NEW_TEAM.driver);
      expect(Math.min(...Object.values(fundsOf(series, id)))).toBeGreaterThanOrEqual(0);
    }
  });

  test('cannot have bought every part, or all the training, after race ten', () => {
    const series = after(10);
    for (const id of 'abcd') {
      const kinds = offersTo(rule, series.teams[id]).map(({ kind }) => kind);
      expect(kinds).toEqual(expect.arrayContaining(['part', 'training']));
    }
  });
});
