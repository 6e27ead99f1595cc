import type { Paper } from '@hairpin/shared/print/paper';
import type { PdfBytes } from '@hairpin/shared/print/pdf';
import { printTemplates } from '@hairpin/shared/print/templates';
import { printTrack } from '@hairpin/shared/print/track';
import type { Track } from '@hairpin/shared/track/track';
import { expose } from 'comlink';
import fontUrl from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';

/** With no track, prints Delta's templates. */
async function print(paper: Paper, track?: Track): Promise<PdfBytes> {
  const response = await fetch(fontUrl);
  if (!response.ok) throw new Error('The font for printing did not load. Reload the page, then try again.');
  const font = new Uint8Array(await response.arrayBuffer());
  return track ? printTrack(track, paper, font) : printTemplates(paper, font);
}

const api = { print };
export type Printer = typeof api;
expose(api);
