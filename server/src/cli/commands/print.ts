import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PAPERS, type Paper } from '@hairpin/shared/workshop/print/paper';
import type { PdfBytes } from '@hairpin/shared/workshop/print/pdf';
import type { FontSource } from '@hairpin/shared/workshop/print/title';
import { Command, Option } from 'commander';
import { writeOutput } from '../../files/atomic-write';

interface Flags {
  readonly output: string;
  readonly paper: Paper;
  readonly templates?: true;
}

const FONT_FILES = {
  usual: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  spare: '@fontsource/unifontex/files/unifontex-latin-400-normal.woff',
};

const fonts: FontSource = (name) => readFile(createRequire(import.meta.url).resolve(FONT_FILES[name]));

async function pdfFor(track: string | undefined, { paper, templates }: Flags): Promise<PdfBytes> {
  if ((track === undefined) === !templates) throw new Error('Give either a TRACK or --templates.');
  if (track === undefined)
    return (await import('@hairpin/shared/workshop/print/templates')).printTemplates(paper, fonts);
  const { loadTrack } = await import('./track-argument');
  return (await import('@hairpin/shared/workshop/print/track')).printTrack(await loadTrack(track), paper, fonts);
}

export const printCommand = new Command('print')
  .description("Print a track on grid paper, or Delta's templates at true size")
  .argument('[track]', "a built-in track's name, or any file that import reads")
  .requiredOption('-o, --output <file>', 'the PDF to write')
  .addOption(new Option('--paper <size>', 'the paper').choices(Object.keys(PAPERS)).default('a4'))
  .option('--templates', "print Delta's templates instead of a track")
  .action(async (track: string | undefined, flags: Flags) => {
    await writeOutput(flags.output, await pdfFor(track, flags));
    console.log(`Wrote ${flags.output}`);
  });
