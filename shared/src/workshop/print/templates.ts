import { CAR_WIDTH, TEMPLATE_IDS, TEMPLATES, type Template } from '../../games/delta/tables/templates';
import { carText } from '../../text/en/games/cars';
import { moveText } from '../../text/en/games/moves';
import { printText as t } from '../../text/en/workshop/print';
import { pathOf } from '../drawing/marks';
import { cutoutOf, type Placed, pack } from './cutouts';
import { bodyOf, PAPERS, type Paper } from './paper';
import { FAINT_INK, INK, makePdf, type Pdf, type PdfBytes } from './pdf';
import type { FontSource } from './title';

const RULER_WIDTH = 8;

/** Two short lines, to fit a template's width. */
function testInWords({ stat, testFrom }: Template): string[] {
  const when = testFrom === Infinity ? 'optional' : testFrom === 0 ? 'always' : 'fromGear';
  return t(`test.${when}`, { stat: carText(`stat.${stat}`), gear: testFrom }).split('\n');
}

function drawCutout(pdf: Pdf, { template, line, outline, box, at }: Placed): void {
  const across = { width: CAR_WIDTH, align: 'center' } as const;
  const left = -CAR_WIDTH / 2;
  pdf.save().translate(at[0] - box.left, at[1] - box.top);
  pdf.path(pathOf(outline, true)).fill('#fbf1dc');
  pdf.path(pathOf(outline, true)).lineWidth(0.35).stroke(INK);
  pdf.path('M-2.5 0l2.5 -4l2.5 4z').fill(INK);
  // The centre line begins beyond the label.
  pdf.path(pathOf([[0, -27], ...line.slice(1)], false));
  pdf.lineWidth(0.5).dash(3, { space: 2 }).stroke(FAINT_INK).undash();
  pdf
    .fillColor(INK)
    .fontSize(5.5)
    .text(moveText(`template.${template.id}`), left, -25, across);
  const notes = [...testInWords(template), ...(template.expansion ? [t('expansion')] : [])];
  for (const [row, note] of notes.entries()) pdf.fontSize(3).text(note, left, -17 + 3.6 * row, across);
  pdf.restore();
}

function drawRuler(pdf: Pdf, right: number): void {
  const ticks = Array.from({ length: 11 }, (_, cm) => `M${cm * 10} 0v${cm % 5 === 0 ? 4 : 2}`);
  pdf.translate(right, 0).rotate(90);
  pdf
    .path(`M0 0h100${ticks.join('')}`)
    .lineWidth(0.25)
    .stroke(INK);
  pdf.fillColor(INK).fontSize(3);
  pdf.text(t('ruler'), 104, 0);
}

/** Delta's templates at true size, with a ruler on each page to check the printer's scale. */
export function printTemplates(paper: Paper, fonts: FontSource): Promise<PdfBytes> {
  const [width, height] = bodyOf(PAPERS[paper]);
  const cutouts = TEMPLATE_IDS.map((id) => cutoutOf(TEMPLATES[id]));
  const placed = pack(cutouts, [width - RULER_WIDTH, height]);
  const advice = t('glue');
  return makePdf(t('templates'), fonts, (pdf, addPage) => {
    for (const page of new Set(placed.map((cutout) => cutout.page))) {
      addPage(PAPERS[paper], advice);
      for (const cutout of placed) if (cutout.page === page) drawCutout(pdf, cutout);
      drawRuler(pdf, width);
    }
  });
}
