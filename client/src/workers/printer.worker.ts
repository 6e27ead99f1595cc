import spare from '@fontsource/unifontex/files/unifontex-latin-400-normal.woff?url';
import { workerText as t } from '@hairpin/shared/text/en/workshop/workers';
import type { Track } from '@hairpin/shared/track/track';
import type { Paper } from '@hairpin/shared/workshop/print/paper';
import type { PdfBytes } from '@hairpin/shared/workshop/print/pdf';
import { printTemplates } from '@hairpin/shared/workshop/print/templates';
import type { FontSource } from '@hairpin/shared/workshop/print/title';
import { printTrack } from '@hairpin/shared/workshop/print/track';
import { expose } from 'comlink';
import usual from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';

const fonts: FontSource = async (name) => {
  const response = await fetch({ usual, spare }[name]).catch(() => undefined);
  if (!response?.ok) throw new Error(t('noFont'));
  return new Uint8Array(await response.arrayBuffer());
};

/** With no track, prints Delta's templates. */
const print = (paper: Paper, track?: Track): Promise<PdfBytes> =>
  track ? printTrack(track, paper, fonts) : printTemplates(paper, fonts);

const api = { print };
export type Printer = typeof api;
expose(api);
