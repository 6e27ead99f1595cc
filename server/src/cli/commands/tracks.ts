import { Command } from 'commander';

export const tracksCommand = new Command('tracks')
  .description('List the built-in tracks, the default first.')
  .option('--json', 'print one JSON object')
  .action(async ({ json }: { json?: boolean }) => {
    const { BUILT_IN, builtInTrack } = await import('@hairpin/shared/track/catalogue/built-in');
    const tracks = BUILT_IN.map(({ id, difficulty, blurb, laps }) => {
      const { name: title, games, circuit, length } = builtInTrack(id)!;
      return { name: id, title, games, circuit, length, laps, difficulty, blurb };
    });
    if (json) return console.log(JSON.stringify({ tracks }));
    const widest = Math.max(...tracks.map(({ name }) => name.length));
    for (const { name, length, difficulty, blurb } of tracks) {
      console.log(`${name.padEnd(widest)}  ${`${length}`.padStart(3)} squares  ${difficulty.padEnd(6)}  ${blurb}`);
    }
  });
