import { playOut } from '../bots/play-out';
import { RaceLog } from '../games/log';
import { handed, setupFor, TestRace } from '../games/testing/test-race';
import { playOn, times } from '../games/vector/testing/races';
import { solve } from '../solver/solve';
import { mapTrack } from '../solver/testing/maps';
import { block } from '../track/testing/tracks';
import { reviewVector } from './vector';

const logOf = (setup, track, steps) =>
  new RaceLog(
    setup,
    track,
    steps.map(({ events }) => events),
  );
const grades = ({ moves }) => moves.map(({ grade }) => grade);

function driven(track, choices, options = [], cars = 1) {
  const setup = setupFor('vector', cars, { options });
  const run = TestRace.start(setup, track, handed(1));
  playOn(run, ...choices);
  return logOf(setup, track, run.steps);
}

const straight = mapTrack('S.........F');
const deadEnd = mapTrack('S...........', '###########.', '###########F');

test('a perfect race loses nothing', () => {
  const review = reviewVector(driven(straight, times(4, '1,0')), 0);
  expect(grades(review)).toEqual(times(4, 'perfect'));
  expect(review).toMatchObject({ perfect: { moves: 4 }, finished: true, noReturn: [], lines: [review.perfect.line] });
});

test('a move is graded by the moves that it lost, and comes with a better line', () => {
  const review = reviewVector(driven(straight, ['1,0', '-1,0', ...times(4, '1,0')]), 0);
  expect(review.moves.map(({ lost }) => lost)).toEqual([0, 2, 0, 0, 0, 0]);
  expect(review.moves[1]).toMatchObject({ grade: 'mistake', round: 2, from: { at: [1, 0], speed: [1, 0] } });
  expect(review.moves[1].better.join(' ')).toBe('1,0 3,0 6,0 10,0');
});

test('the point of no return is the first move after which the car must crash', () => {
  const review = reviewVector(driven(deadEnd, times(4, '1,0')), 0);
  expect(review).toMatchObject({ noReturn: [3], finished: false });
  expect(review.moves[3]).toMatchObject({ grade: 'fatal', lost: null, to: [10, 0] });
});

test('a second chance begins a new line, graded from the restart', () => {
  const review = reviewVector(driven(deadEnd, [...times(4, '1,0'), '1,1', '-1,0'], ['second-chance']), 0);
  expect(review.lines.map((line) => `${line[0]}`)).toEqual(['0,0', '10,0']);
  expect(grades(review).slice(3)).toEqual(['fatal', 'perfect', 'perfect']);
});

test('a poor start point and a rival in the way are told apart from poor driving', () => {
  const log = driven(mapTrack('SS........F'), ['1,0', '0,0'], [], 2);
  expect(log.race.cars[0].at).toEqual([0, 0]);
  expect(reviewVector(log, 0).moves[0]).toMatchObject({ lost: 1, blocked: true });
  expect(reviewVector(driven(mapTrack('S....S.....F'), ['0,0', '1,0']), 0).lostAtStart).toBe(2);
});

test('the moves lost add up to the gap from the perfect race, and the last dozen agree with solving afresh', () => {
  const [setup, track] = [setupFor('vector', 2), block()];
  const log = logOf(setup, track, playOut(setup, track, ['expert', 'easy'], 'review').steps);
  const { moves, perfect, lostAtStart, finished } = reviewVector(log, 1);
  const late = moves.slice(-12);
  const left = [...late.map(({ from }) => solve(track, 1, from).moves), 0];
  expect(finished).toBe(true);
  expect(late.map(({ lost }) => lost)).toEqual(late.map((_, i) => left[i + 1] + 1 - left[i]));
  expect(moves.reduce((sum, { lost }) => sum + lost, lostAtStart)).toBe(moves.length - perfect.moves);
});

test('over more laps than the bots look ahead, the moves lost still add up', () => {
  const [setup, track] = [setupFor('vector', 1, { laps: 5 }), block()];
  const log = logOf(setup, track, playOut(setup, track, ['easy'], 'laps').steps);
  const { moves, perfect, lostAtStart, finished } = reviewVector(log, 0);
  expect(finished).toBe(true);
  expect(moves.length).toBeGreaterThan(perfect.moves);
  expect(perfect.line).toHaveLength(solve(track, 5).moves + 1);
  expect(moves.reduce((sum, { lost }) => sum + lost, lostAtStart)).toBe(moves.length - perfect.moves);
});

test('a car that sets off the wrong way is graded exactly too', () => {
  const track = mapTrack('................S.........F');
  const { moves } = reviewVector(driven(track, [...times(3, '-1,0'), ...times(9, '1,0')]), 0);
  const left = [...moves.map(({ from }) => solve(track, 1, from).moves), 0];
  expect(moves.map(({ lost }) => lost)).toEqual(moves.map((_, i) => left[i + 1] + 1 - left[i]));
  expect(moves[2].grade).toBe('blunder');
});
