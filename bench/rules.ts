import { playOut } from '@hairpin/shared/bots/play-out';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import { openRace, runnerFor } from '@hairpin/shared/games/play';
import { setupFor } from '@hairpin/shared/games/testing/test-race';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { GAMES } from '@hairpin/shared/track/track';
import { timed } from './timed';

// Usage: npx tsx bench/rules.ts. Times the race runner over one move, with many races taking turns.
const RACES = 20;
const ROOMS = 500;
const track = builtInTrack(BUILT_IN[0]!.id)!;

for (const game of GAMES) {
  const setup = setupFor(game, 4, { entrant: () => (game === 'delta' ? stockMachine() : {}) });
  const logs = Array.from({ length: RACES }, (_, i) => playOut(setup, track, Array(4).fill('normal'), `${i}`).steps);
  const replay = (): number => {
    const rooms = Array.from({ length: ROOMS }, (_, room) => ({
      steps: logs[room % RACES]!,
      runner: runnerFor(openRace(setup, track), new SeededDice(`${room % RACES}`)),
    }));
    let moves = 0;
    for (let step = 0; logs.some((steps) => step < steps.length); step++) {
      for (const room of rooms.filter(({ steps }) => step < steps.length)) {
        room.runner.play(room.steps[step]!.intent);
        moves++;
      }
    }
    return moves;
  };
  replay();
  const [moves, ms] = timed(replay);
  console.log(`${game}: ${((1000 * ms) / moves).toFixed(1)} microseconds a move, over ${moves} moves`);
}
