import { updateDraw } from './draw';
import { finishesOf, pointsTable } from './points';
import { replan } from './replan';
import { canRerun, podium, rerun, walkover } from './results';
import { isOver, nextHeat, remember, starters } from './series';
import { draw, opened, planOf, raced, season, settled, venues, without } from './testing/season';

const table = (series) =>
  pointsTable(series)
    .map(({ entrant, points }) => `${entrant}${points}`)
    .join(' ');
const FIRST = { round: 0, heat: 0 };

describe('a championship', () => {
  test('scores 10, 6, 4, 3, 2, 1, and nothing further back', () => {
    expect(table(raced(opened('championship', 'abcdefgh', { heatSize: 8 }), 'hgfedcba'))).toBe(
      'h10 g6 f4 e3 d2 c1 b0 a0',
    );
  });

  test('gives nothing to a car that is out', () => {
    const series = raced(opened('championship', 'abc'), 'cb');
    expect(table(series)).toBe('c10 b6 a0');
    expect(finishesOf(series, 'a')[0]).toBe('out');
  });

  test('breaks a tie by best finishes, then by the latest race', () => {
    expect(table(season(opened('championship', 'abcd'), 'cbad', 'bad'))).toBe('b16 c10 a10 d7');
    expect(table(season(opened('championship', 'ab'), 'ab', 'ba'))).toBe('b16 a16');
  });

  test('ends with its calendar, and puts its first three on the podium', () => {
    const series = season(opened('championship', 'abcd', { races: 2 }), 'dcba');
    expect(podium(series)).toEqual([]);
    const over = raced(series, 'dbac');
    expect(isOver(over)).toBe(true);
    expect(podium(over)).toEqual(['d', 'b', 'c']);
  });

  test('does not count an abandoned race', () => {
    const series = opened('championship', 'ab');
    expect(raced(series, 'ab', { ended: 'abandoned' })).toEqual(series);
  });

  test('lets someone miss a race and come back', () => {
    const series = without(raced(without(opened('championship', 'abc'), 'b'), 'ac'), '');
    expect(finishesOf(series, 'b')).toEqual(['missed', undefined]);
    expect(starters(series)).toContain('b');
  });

  test('takes in a latecomer on no points', () => {
    const series = updateDraw(raced(opened('championship', 'ab'), 'ab'), [...'abc']);
    expect(table(raced(series, 'cab'))).toBe('a16 c10 b10');
  });

  test('keeps the name and points of someone who leaves, unless they never raced', () => {
    const entrant = { name: 'Bea', colour: 'blue', number: 2 };
    const series = raced(without(opened('championship', 'abc'), 'c'), 'ba');
    const left = updateDraw(remember(remember(series, 'b', entrant), 'c', entrant), ['a']);
    expect(table(left)).toBe('b10 a6');
    expect(left.former).toEqual({ b: entrant });
  });

  test('splits a large field into even heats, which keep the leaders apart and all score in full', () => {
    const series = opened('championship', 'abcdef');
    expect(draw(series)).toEqual(['ade', 'bcf']);
    const after = season(series, 'eda', 'fcb');
    expect(table(after)).toBe('e10 f10 c6 d6 a4 b4');
    expect(draw(after)).toEqual(['eda', 'fcb']);
  });
});

describe('the host', () => {
  test('can rerun the latest race, but not one before it', () => {
    const series = season(opened('championship', 'ab'), 'ab', 'ab');
    expect(canRerun(series, FIRST)).toBe(false);
    const again = settled(rerun(series, { round: 1, heat: 0 }));
    expect(nextHeat(again)).toEqual({ round: 1, heat: 0 });
    expect(table(again)).toBe('a10 b6');
    expect(rerun(again, FIRST).code).toBe('stale');
  });

  test('can award a race without running it, to entrants of that race only', () => {
    const series = opened('championship', 'abc');
    expect(table(settled(walkover(series, FIRST, ['c', 'a'])))).toBe('c10 a6 b0');
    expect(walkover(series, FIRST, ['z']).code).toBe('not-in-heat');
    expect(walkover(series, FIRST, ['a', 'a']).code).toBe('not-in-heat');
    expect(walkover(raced(series), FIRST, ['a']).code).toBe('stale');
  });

  test('can change only the tracks still to come, once a race has been run', () => {
    const series = raced(opened('championship', 'ab'));
    const [first, second, third] = venues(3);
    const plan = planOf('championship');
    expect(replan(series, { ...plan, calendar: [first, third] }).calendar).toEqual([first, third]);
    for (const change of [
      { calendar: [second] },
      { calendar: [{ ...first, laps: 2 }] },
      { heatSize: 5 },
      { format: 'campaign' },
    ])
      expect(replan(series, { ...plan, ...change }).code).toBe('begun');
  });

  test('can end a season early by shortening the calendar, or carry it on by adding to it', () => {
    const ended = settled(replan(raced(opened('championship', 'ab')), planOf('championship', { races: 1 })));
    expect(isOver(ended)).toBe(true);
    expect(nextHeat(settled(replan(ended, planOf('championship'))))).toEqual({ round: 1, heat: 0 });
  });
});
