import { areaPaths, type Paths64, rectClip } from 'clipper2-ts';
import { type Point, SQUARE } from '../../geometry/point';
import { printText as t } from '../../text/en/workshop/print';
import type { Track } from '../../track/track';
import { type Box, boxOf, type Marks, marksOf, pathOf } from '../drawing/marks';
import { bodyOf, type Paper, RULES_HEIGHT, type Size } from './paper';
import { type AddPage, GRID, gridOver, INK, makePdf, type Pdf, type PdfBytes, RED } from './pdf';
import { drawRules } from './rules';
import { layOutSheets, type SheetLayout, SMALLEST_SQUARE } from './sheets';
import type { FontSource } from './title';

const VERGE = '#d9dce3';

/** Draws what lies in `box`, centred in `room`. `more` draws over it, in squares. */
function drawMap(pdf: Pdf, marks: Marks, box: Box, square: number, room: Size, more?: () => void): void {
  pdf.save().translate((room[0] - box.width * square) / 2, (room[1] - box.height * square) / 2);
  pdf.scale(square).translate(-box.left, -box.top);
  pdf.save().rect(box.left, box.top, box.width, box.height).clip();
  // A grey verge shows which side is off, for little ink.
  pdf.path(marks.edge).lineWidth(1.6).stroke(VERGE);
  pdf.path(marks.edge).fill('white', 'even-odd');
  pdf.lineWidth(0.12 / square);
  if (square >= SMALLEST_SQUARE) pdf.path(gridOver(box)).stroke(GRID);
  pdf.lineWidth(0.4 / square);
  pdf.path(marks.edge).stroke(INK);
  pdf.path(marks.arrows).lineWidth(0.12).stroke('#8a93a8');
  pdf.path(marks.finish).lineWidth(0.5).stroke(INK);
  pdf.path(marks.finish).lineWidth(0.36).dash(0.4, { space: 0.4 }).stroke('white').undash();
  for (const [x, y] of marks.starts) pdf.circle(x, y, 0.16).fill(RED);
  pdf.restore().lineWidth(0.2 / square);
  pdf.rect(box.left, box.top, box.width, box.height).stroke(GRID);
  more?.();
  pdf.restore();
}

interface Sheet {
  readonly label: string;
  readonly box: Box;
  readonly edge: string;
}

/** Each sheet holds only its own part of the edge, and one with no road is left out. */
function sheetsOf(track: Track, whole: Box, [width, height]: Size): Sheet[] {
  const rings: Paths64 = track.edge.map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, i) => ({ x: ring[2 * i]!, y: ring[2 * i + 1]! })),
  );
  const within = (paths: Paths64, box: Box, margin: number): Paths64 =>
    rectClip(
      {
        left: (box.left - margin) * SQUARE,
        top: (box.top - margin) * SQUARE,
        right: (box.left + box.width + margin) * SQUARE,
        bottom: (box.top + box.height + margin) * SQUARE,
      },
      paths,
    );
  const sheets: Sheet[] = [];
  for (let row = 0; row * height < whole.height; row++) {
    const top = whole.top + row * height;
    const band = within(rings, { ...whole, top, height }, 3);
    for (let column = 0; column * width < whole.width; column++) {
      const box = { left: whole.left + column * width, top, width, height };
      // The margin keeps the edges made by the cut out of sight.
      const part = within(band, box, 2);
      if (Math.abs(areaPaths(within(part, box, 0))) < SQUARE) continue;
      const edge = part
        .map((ring) =>
          pathOf(
            ring.map(({ x, y }): Point => [x / SQUARE, y / SQUARE]),
            true,
          ),
        )
        .join('');
      sheets.push({ label: `${String.fromCharCode(65 + row)}${column + 1}`, box, edge });
    }
  }
  return sheets;
}

function drawSplit(
  pdf: Pdf,
  addPage: AddPage,
  track: Track,
  { page, square, squares }: SheetLayout,
  split: Size,
): void {
  const marks = marksOf(track);
  const whole = { ...boxOf(track), width: squares[0] * split[0], height: squares[1] * split[1] };
  const sheets = sheetsOf(track, whole, squares);
  const [width, height] = bodyOf(page);
  const room: Size = [width, height - RULES_HEIGHT];
  const advice = sheets.length > 1 ? t('tape', { sheets: sheets.length }) : t('nextSheet');
  addPage(page, `${describe(track)} ${advice}`);
  drawMap(pdf, marks, whole, Math.min(room[0] / whole.width, room[1] / whole.height), room, () => {
    pdf.fillColor(RED).fontSize(Math.min(...squares) / 10);
    for (const { label, box } of sheets) {
      pdf.rect(box.left, box.top, box.width, box.height).stroke(RED);
      pdf.text(label, box.left + 2, box.top + 1, { width: box.width, height: box.height });
    }
  });
  drawRules(pdf, page);
  for (const { label, box, edge } of sheets) {
    addPage(page, t('sheet', { label }));
    drawMap(pdf, { ...marks, edge }, box, square, [width, height]);
  }
}

const describe = ({ circuit, length }: Track): string => t(circuit ? 'lap' : 'sprint', { length: Math.round(length) });

/** The track on grid paper with Vector's rules, split over several sheets if one would make the squares too small. */
export function printTrack(track: Track, paper: Paper, fonts: FontSource): Promise<PdfBytes> {
  const box = boxOf(track);
  const layout = layOutSheets([box.width, box.height], paper);
  return makePdf(track.name, fonts, (pdf, addPage) => {
    if (layout.split) return drawSplit(pdf, addPage, track, layout, layout.split);
    const [across, down] = layout.squares;
    const left = box.left - Math.floor((across - box.width) / 2);
    const top = box.top - Math.floor((down - box.height) / 2);
    const [width, height] = bodyOf(layout.page);
    addPage(layout.page, `${describe(track)} ${t('start')}`);
    drawMap(pdf, marksOf(track), { left, top, width: across, height: down }, layout.square, [
      width,
      height - RULES_HEIGHT,
    ]);
    drawRules(pdf, layout.page);
  });
}
