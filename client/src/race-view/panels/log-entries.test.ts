import { playOut } from '@hairpin/shared/bots/play-out';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import { RaceLog } from '@hairpin/shared/games/log';
import { setupFor } from '@hairpin/shared/games/testing/test-race';
import { strip } from '@hairpin/shared/track/testing/tracks';
import { logEntries } from './log-entries';

describe.each(['vector', 'delta'])('the log of a %s race', (game) => {
  const setup = setupFor(game, 3, { entrant: () => stockMachine() });
  const track = strip();
  const steps = playOut(setup, track, ['normal', 'reckless', 'easy'], 'story').steps.map(({ events }) => events);

  test('grows with every move, and reads the same after a reload', () => {
    const live = new RaceLog(setup, track);
    let before = 0;
    steps.forEach((events, step) => {
      live.add(events);
      const { length } = logEntries(live, step + 1);
      expect(length).toBeGreaterThan(before);
      before = length;
    });
    expect(logEntries(new RaceLog(setup, track, steps), steps.length)).toEqual(logEntries(live, steps.length));
  });

  test('ends at the move that a spectator has stepped back to', () => {
    const log = new RaceLog(setup, track, steps);
    logEntries(log, steps.length);
    expect(logEntries(log, 5)).toEqual(logEntries(new RaceLog(setup, track, steps.slice(0, 5)), 5));
  });
});
