import { strip } from '../track/testing/tracks';
import { vectorPlanning } from '../vector/planning';
import { underWay } from '../vector/testing/scenes';
import { followPlan } from './plans';
import { setupFor, Table } from './testing/table';

const road = strip();
const mover = { at: [5, 3], speed: [2, 0] };
const plan = [{ choice: '1,0', from: vectorPlanning.stance(underWay(road, [mover]).race, 0) }];
const outcome = (table, moves = plan) => followPlan(table.race, table.prompts[0], moves);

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
    expect(outcome(Table.start(setupFor('vector', 1), road))).toBeUndefined();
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
