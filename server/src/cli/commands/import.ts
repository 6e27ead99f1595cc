import { existsSync, realpathSync } from 'node:fs';
import { parse } from 'node:path';
import { LAP_RANGE } from '@hairpin/shared/track/format/limits';
import { Command } from 'commander';
import { writeOutput } from '../../files/atomic-write';
import { wholeNumber } from './flags';

interface Flags {
  readonly out?: string;
  readonly lap?: number;
  readonly json?: boolean;
}

export const importCommand = new Command('import')
  .description('Read and check a track, and write it as Hairpin JSON.')
  .argument('<file>', 'GeoJSON, GPX, KML, a centre-line CSV, a text map or Hairpin JSON')
  .option('-o, --out <file>', 'where to write it (default: NAME.hairpin.json in this folder)')
  .option(
    '--lap <squares>',
    "a real circuit's length (default: the shortest that keeps its shape)",
    wholeNumber(LAP_RANGE.least, LAP_RANGE.most),
  )
  .option('--json', 'print one JSON object')
  .action(async (path: string, flags: Flags) => {
    const [{ readTrackFile }, { writeTrackFile }] = await Promise.all([
      import('./track-argument'),
      import('@hairpin/shared/track/format/schema'),
    ]);
    const { file, track, warnings } = await readTrackFile(path, { lap: flags.lap });
    const out = flags.out ?? `${parse(path).name.replace(/\.hairpin$/, '')}.hairpin.json`;
    const inPlace = flags.out === undefined && existsSync(out) && realpathSync(out) === realpathSync(path);
    if (!inPlace) await writeOutput(out, writeTrackFile(file));
    const { name, games, circuit, length } = track;
    if (flags.json) return console.log(JSON.stringify({ name, games, warnings, circuit, length, out }));
    console.log(`${name}: a ${circuit ? 'circuit' : 'sprint'} of ${length} squares, for ${games.join(' and ')}.`);
    for (const warning of warnings) console.error(`Warning: ${warning}`);
    if (!inPlace) console.log(`Wrote ${out}`);
  });
