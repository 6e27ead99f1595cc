import { Command } from 'commander';
import { wholeNumber } from './flags';

interface Flags {
  readonly laps: number;
  readonly json?: boolean;
}

export const solveCommand = new Command('solve')
  .description('Find the shortest Vector race on a track, from the best start place.')
  .argument('<track>', 'a built-in track, or any file that "import" reads')
  .option('--laps <n>', 'laps of a circuit', wholeNumber(1, 99), 1)
  .option('--json', 'print one JSON object')
  .action(async (name: string, { laps, json }: Flags) => {
    const [{ loadTrack }, { solve }] = await Promise.all([
      import('./track-argument'),
      import('@hairpin/shared/solver/solve'),
    ]);
    const began = performance.now();
    const track = await loadTrack(name);
    if (laps > 1 && !track.circuit) throw new Error(`${track.name} is a sprint, so it has no laps.`);
    const { moves, line } = solve(track, laps);
    const ms = Math.round(performance.now() - began);
    if (json) console.log(JSON.stringify({ name: track.name, moves, line, ms }));
    else if (moves === null) console.log(`${track.name} cannot be finished.`);
    else {
      console.log(`${track.name}: ${moves} ${moves === 1 ? 'move' : 'moves'}, found in ${ms} ms.`);
      console.log(line.map(([x, y]) => `(${x}, ${y})`).join(' '));
    }
  });
