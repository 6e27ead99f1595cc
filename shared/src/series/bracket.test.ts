import * as fc from 'fast-check';
import { roundsToCome } from './bracket';
import { inOwnColours } from './colours';
import { updateDraw } from './draw';
import { replan } from './replan';
import { canRerun, podium, rerun, walkover } from './results';
import { FORMATS, heatAt, isOver, MAX_ENTRANTS, nextHeat, starters } from './series';
import { draw, opened, planOf, raced, season, settled, without } from './testing/season';

const TWELVE = 'abcdefghijkl';
const FIRST = { round: 0, heat: 0 };

describe('a knockout', () => {
  test('takes twelve through three heats, two semi-finals and a final', () => {
    const first = opened('knockout', TWELVE);
    expect(draw(first)).toEqual(['afgl', 'behk', 'cdij']);
    expect(roundsToCome(first)).toEqual([[3, 3], [4]]);
    const semis = season(first, 'lgfa', 'kheb', 'jidc');
    expect(draw(semis)).toEqual(['lgh', 'kji']);
    const final = season(semis, 'hgl', 'kij');
    expect(draw(final)).toEqual(['hkgi']);
    expect(podium(raced(final, 'igkh'))).toEqual(['i', 'g', 'k']);
  });

  test('always puts somebody out of a heat', () => {
    const series = opened('knockout', 'abcde', { qualifiers: 3 });
    expect(draw(series)).toEqual(['ade', 'bc']);
    expect(draw(season(series, 'ade', 'bc'))).toEqual(['abd']);
    expect(replan(undefined, planOf('knockout', { qualifiers: 4 })).code).toBe('plan');
  });

  test('gives the odd one out a bye, and not twice running', () => {
    const series = opened('knockout', 'abcde', { heatSize: 2, qualifiers: 1 });
    expect(draw(series)).toEqual(['a', 'be', 'cd']);
    expect(nextHeat(series)).toEqual({ round: 0, heat: 1 });
    expect(canRerun(raced(series), FIRST)).toBe(false);
    expect(draw(season(series, 'be', 'cd'))).toEqual(['b', 'ca']);
  });

  test('keeps a no-show in the draw, and races without them', () => {
    const series = without(opened('knockout', 'abcdefgh'), 'a');
    expect(draw(series)[0]).toBe('adeh');
    expect(starters(series)).toEqual([...'deh']);
    expect(draw(raced(raced(series)))).toEqual(['dbec']);
  });

  test('fills its places from cars that are out, when too few finish', () => {
    expect(draw(season(opened('knockout', 'abcdefgh'), 'h', 'bcfg'))[0]).toHaveLength(4);
  });

  test('lets a latecomer into a first-round heat that has room, and nobody in after that', () => {
    const begun = raced(opened('knockout', 'abcdefg'));
    expect(draw(updateDraw(begun, [...'abcdefgz']))).toEqual(['ade', 'bcfg']);
    const roomy = updateDraw(raced(opened('knockout', 'abcdef')), [...'abcdefz']);
    expect(draw(roomy)).toEqual(['ade', 'bcfz']);
    expect(draw(updateDraw(raced(roomy), [...'abcdefzy']))).toEqual(['abdc']);
  });

  test('sends through by walkover no more than would have qualified', () => {
    const series = opened('knockout', 'abcdefgh');
    expect(walkover(series, FIRST, [...'ade']).code).toBe('too-many');
    expect(draw(raced(settled(walkover(series, FIRST, ['h']))))).toEqual(['hbc']);
  });

  test('draws the next round afresh after a rerun', () => {
    const series = season(opened('knockout', 'abcdefgh'), 'adeh', 'bcfg');
    expect(draw(raced(settled(rerun(series, FIRST)), 'heda'))).toEqual(['hbec']);
  });
});

test('cars that share a colour race in different ones', () => {
  const field = inOwnColours(['blue', 'red', 'blue', 'red'].map((colour) => ({ colour }))).map(({ colour }) => colour);
  expect(field.slice(0, 2)).toEqual(['blue', 'red']);
  expect(new Set(field).size).toBe(4);
});

test('any series reaches its end, whoever comes, goes or sits out, with nobody in two heats of a round', async () => {
  const ids = Array.from({ length: MAX_ENTRANTS }, (_, i) => `s${i}`);
  const upset = fc.record({
    seated: fc.subarray(ids, { minLength: 1 }),
    absent: fc.subarray(ids, { maxLength: 8 }),
    again: fc.boolean(),
  });
  const plans = fc.record({ heatSize: fc.integer({ min: 3, max: 8 }), qualifiers: fc.integer({ min: 1, max: 7 }) });
  const onward = (series) =>
    starters(series).length > 0 ? raced(series) : settled(walkover(series, nextHeat(series), []));
  await fc.assert(
    fc.property(fc.constantFrom(...FORMATS), plans, fc.array(upset, { maxLength: 6 }), (format, plan, upsets) => {
      let series = opened(format, ids, plan);
      for (const { seated, absent, again } of upsets) {
        series = without(updateDraw(series, seated), absent);
        const place = nextHeat(series);
        if (place) series = onward(series);
        if (place && again && canRerun(series, place)) series = settled(rerun(series, place));
      }
      series = without(series, []);
      for (let heats = 0; heats < 100 && !isOver(series); heats++) {
        expect(heatAt(series, nextHeat(series)).field.length).toBeLessThanOrEqual(plan.heatSize);
        series = onward(series);
      }
      expect(isOver(series)).toBe(true);
      for (const round of series.rounds) {
        const drawn = round.flatMap(({ field }) => field);
        expect(new Set(drawn).size).toBe(drawn.length);
      }
    }),
    { seed: 6, numRuns: 40 },
  );
});
