import { gameOf } from '../games/play';
import { setupFor, TestRace } from '../games/testing/test-race';
import { vectorPlanning } from '../games/vector/planning';
import { underWay } from '../games/vector/testing/races';
import { mapTrack } from '../solver/testing/maps';
import { strip } from '../track/testing/tracks';
import { followPlan, planAfter, remaining } from './follow-plan';

const road = strip();
const mover = { at: [5, 3], speed: [2, 0] };
const plan = [{ choice: '1,0', from: vectorPlanning.stance(underWay(road, [mover]).race, 0) }];
const outcome = (run, moves = plan) => followPlan(gameOf(run.race), run.race, run.prompts[0], moves);

describe('a planned move', () => {
  test('is played when its turn comes', () => {
    expect(outcome(underWay(road, [mover]))).toEqual({ choice: '1,0' });
  });

  test('is dropped if a rival has taken its point', () => {
    expect(outcome(underWay(road, [mover, { at: [8, 3] }]))).toHaveProperty('dropped');
  });

  test('is dropped if the car is not moving as expected', () => {
    expect(outcome(underWay(road, [{ ...mover, speed: [0, 0] }]))).toHaveProperty('dropped');
  });

  test('does not pick a start point, and an empty plan does nothing', () => {
    expect(outcome(TestRace.start(setupFor('vector', 1), road))).toBeUndefined();
    expect(outcome(underWay(road, [mover]), [])).toBeUndefined();
  });
});

describe('planning ahead', () => {
  const ahead = (cars, ...choices) => vectorPlanning.ahead(underWay(road, cars).race, 0, choices);

  test('offers the nine points after the planned moves, whoever stands there now', () => {
    const { race, prompt } = ahead([mover, { at: [16, 3] }], '1,0', '1,0');
    expect(race.cars[0]).toMatchObject({ at: [12, 3], speed: [4, 0] });
    expect(prompt.choices).toHaveLength(9);
  });

  test('stops at the edge and at the finish', () => {
    expect(ahead([mover], '0,-1', '0,-1', '0,-1')).toBeUndefined();
    expect(ahead([{ at: [39, 3] }], '1,0')).toBeUndefined();
  });
});

const planFor = (race, ...choices) =>
  choices.map((choice, i) => ({
    choice,
    from: vectorPlanning.stance(vectorPlanning.ahead(race, 0, choices.slice(0, i)).race, 0),
  }));

describe('what is left of a plan', () => {
  test('leaves out a move that had only one answer, and so was played unasked', () => {
    // After the third move, the next two must brake for the corner.
    const run = TestRace.start(
      setupFor('vector', 1),
      mapTrack('S........#', '#########.', '#########.', '#########.', '#########F'),
    );
    for (const choice of ['1,0', '1,0']) run.choose(0, choice);
    const before = run.race;
    const moves = planFor(before, '1,0', '-1,0', '-1,1', '-1,0');
    expect(planAfter(gameOf(before), before, run.choose(0, '1,0'), 0, moves)).toEqual(moves.slice(3));
  });

  test('counts each move once when the car stands still', () => {
    const run = underWay(road, [{ at: [5, 3] }]);
    const before = run.race;
    const moves = planFor(before, '0,0', '0,0', '1,0');
    expect(planAfter(gameOf(before), before, run.choose(0, '0,0'), 0, moves)).toEqual(moves.slice(1));
  });

  test('is found from where the car is, if the plan was sent before its first move was seen', () => {
    const run = underWay(road, [mover]);
    const moves = planFor(run.race, '1,0', '1,0', '0,0');
    expect(remaining(gameOf(run.race), run.race, 0, moves)).toEqual(moves);
    run.choose(0, '1,0');
    expect(remaining(gameOf(run.race), run.race, 0, moves)).toEqual(moves.slice(1));
  });

  test('is all of it if the car has left its line, so that it is dropped with a notice', () => {
    const run = underWay(road, [mover]);
    const moves = planFor(run.race, '1,0', '1,0');
    run.choose(0, '1,1');
    expect(remaining(gameOf(run.race), run.race, 0, moves)).toEqual(moves);
  });
});
