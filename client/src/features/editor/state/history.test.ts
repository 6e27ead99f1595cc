import { signal } from '@preact/signals';
import { History } from './history';

function after(steps: number) {
  const now = signal(0);
  const history = new History(now);
  for (let step = 1; step <= steps; step++) history.commit(step);
  return { now, history };
}

test('a change after an undo ends the way forward', () => {
  const { now, history } = after(2);
  history.undo();
  expect([now.value, history.canRedo]).toEqual([1, true]);
  history.commit(7);
  history.redo();
  expect([now.value, history.canRedo]).toEqual([7, false]);
});

test('the last 200 changes can be undone', () => {
  const { now, history } = after(250);
  while (history.canUndo) history.undo();
  expect(now.value).toBe(50);
});
