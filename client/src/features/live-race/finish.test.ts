import { playOut } from '@hairpin/shared/bots/play-out';
import { RaceLog } from '@hairpin/shared/games/log';
import { setupFor } from '@hairpin/shared/games/testing/test-race';
import { strip } from '@hairpin/shared/track/testing/tracks';
import { atFinish } from './finish';

test('a car finishes in the round of its last move, even if that round began in the same step', () => {
  const setup = setupFor('vector', 2);
  const events = playOut(setup, strip(), ['expert', 'easy'], 'finish').steps.flatMap((step) => step.events);
  const log = new RaceLog(setup, strip(), [events]);
  for (const car of [0, 1]) {
    const moves = events.filter((event) => event.type === 'moved' && event.car === car);
    expect(atFinish(log, car).round).toBe(moves.length);
  }
  expect(atFinish(new RaceLog(setup, strip(), [events.slice(0, 5)]), 0)).toBeUndefined();
});
