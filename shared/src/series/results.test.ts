import { NO_DAMAGE } from '../games/delta/tables/cars';
import { qualifiedFrom } from './bracket';
import { updateDraw } from './draw';
import { pointsTable } from './points';
import { rerun } from './results';
import { draw, opened, raced, settled, without } from './testing/season';

const FIRST = { round: 0, heat: 0 };

describe.each(['championship', 'knockout', 'campaign'])('the rerun of a %s round’s only decided heat', (format) => {
  const rerunWith = (entrants) => {
    const before = raced(opened(format, 'ABCDEFG'));
    return draw(settled(rerun(updateDraw(before, [...entrants]), FIRST)));
  };

  test('keeps every heat, and finds a latecomer a free place', () => {
    expect(draw(opened(format, 'ABCDEFG'))).toEqual(['ADE', 'BCFG']);
    expect(rerunWith('ABCDEFGH')).toEqual(['ADEH', 'BCFG']);
  });

  test('keeps every heat when someone has left', () => {
    expect(rerunWith('ACDEFG')).toEqual(['ADE', format === 'knockout' ? 'BCFG' : 'CFG']);
  });
});

test('a rerun that everyone sits out is drawn again when they are back', () => {
  const wiped = settled(rerun(raced(opened('championship', 'AB')), FIRST));
  expect(draw(without(without(wiped, 'AB'), ''))).toEqual(['AB']);
});

describe('a car that its player never drove', () => {
  const botDriven = { 0: 'throughout', 1: 'finish' };

  test('scores nothing and is not damaged, while one that a bot only finished counts', () => {
    const series = raced(opened('campaign', 'ABC'), 'ABC', { botDriven, damage: { A: { wheel: 1 } } });
    const points = Object.fromEntries(pointsTable(series).map((row) => [row.entrant, row.points]));
    expect([points, series.teams.A.damage]).toEqual([{ A: 0, B: 10, C: 6 }, NO_DAMAGE]);
  });

  test('knocks nobody out', () => {
    const series = raced(opened('knockout', 'ABCDEFG'), 'ADE', { botDriven });
    expect(qualifiedFrom(series, series.rounds[0], series.rounds[0][0])).toEqual(['D', 'E']);
  });
});

test('someone who stands up and sits again keeps their place in a full heat from a latecomer', () => {
  const begun = updateDraw(raced(opened('championship', 'ABCDEF', { heatSize: 3 })), [...'ABCDEFG']);
  const stoodUp = updateDraw(begun, [...'ACDEFG'], ['B']);
  expect(draw(updateDraw(stoodUp, [...'ACDEFGB']))).toEqual(['ADE', 'BCF']);
});
