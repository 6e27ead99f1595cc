import { gameOf } from '@hairpin/shared/games/rules';
import { setupFor, Table } from '@hairpin/shared/games/testing/table';
import { strip } from '@hairpin/shared/track/testing/tracks';
import { remaining } from './plan';

function planned() {
  const table = Table.start(setupFor('vector', 1), strip());
  table.choose(0, '0,3');
  const { planning } = gameOf(table.race);
  const choices = ['1,0', '1,0', '0,0'];
  const plan = choices.map((choice, i) => ({
    choice,
    from: planning.stance(planning.ahead(table.race, 0, choices.slice(0, i)).race, 0),
  }));
  return { table, plan };
}

test('a planned move leaves the plan as soon as it is seen to be played', () => {
  const { table, plan } = planned();
  expect(remaining(table.race, 0, plan)).toEqual(plan);
  table.choose(0, '1,0');
  expect(remaining(table.race, 0, plan)).toEqual(plan.slice(1));
});

test('a plan that the car has left is kept for the server to drop, with its notice', () => {
  const { table, plan } = planned();
  table.choose(0, '1,1');
  expect(remaining(table.race, 0, plan)).toEqual(plan);
});
