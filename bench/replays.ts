import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { RaceLog } from '@hairpin/shared/games/log';
import { readReplay } from '@hairpin/shared/replay/file';
import { botReplay, setupOf } from '@hairpin/shared/replay/testing/replays';
import { verify } from '@hairpin/shared/replay/verify';
import { writeReplay } from '@hairpin/shared/replay/write';
import { reviewDelta } from '@hairpin/shared/review/delta';
import { decidingMoments } from '@hairpin/shared/review/moments';
import { reviewVector } from '@hairpin/shared/review/vector';
import { windingMap } from '@hairpin/shared/solver/testing/maps';
import { builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { timed } from './timed';

/** Too open for the bots' table, so that its review must search after each mistake. */
const OPEN_MAP = 'winding, 276 x 132';

// Usage: npx tsx bench/replays.ts. Easy bots drive, since every mistake makes work for a Vector review.
const RACES = [
  ['vector', 'pizza-box', 2, 1],
  ['vector', 'hallway', 8, 3],
  ['vector', 'hallway', 8, 10],
  ['vector', OPEN_MAP, 1, 1],
  ['delta', 'pizza-box', 2, 1],
  ['delta', 'hallway', 8, 10],
] as const;

console.table(
  RACES.map(([game, track, cars, laps]) => {
    const setup = setupOf(game, cars, { laps, options: game === 'vector' ? ['second-chance'] : [] });
    const levels = Array<BotLevel>(cars).fill('easy');
    const file = new TextEncoder().encode(
      writeReplay(botReplay(setup, levels, 'bench', builtInTrack(track) ?? windingMap('bench', 276, 132, 26))),
    );
    const [replay, read] = timed(() => readReplay(file));
    const steps = replay.steps.map(({ events }) => events);
    const [log, fold] = timed(() => new RaceLog(replay.setup, replay.track, steps));
    const [verdict, checked] = timed(() => verify(replay));
    if (!verdict.ok) throw new Error(verdict.fault?.reason);
    const [, review] = timed(() => (game === 'vector' ? reviewVector(log, 0) : decidingMoments(log, reviewDelta(log))));
    const size = { steps: steps.length, kB: Math.round(file.length / 1000) };
    const ms = Object.entries({ read, fold, verify: checked, review }).map(([work, time]) => [
      `${work} ms`,
      Math.round(time),
    ]);
    return {
      game,
      track,
      cars,
      laps,
      ...size,
      ...Object.fromEntries(ms),
    };
  }),
);
