import { EndType, inflatePaths, JoinType } from 'clipper2-ts';
import { CAR_WIDTH, type Leg, TEMPLATE_IDS, TEMPLATES, type Template } from '../delta/templates';
import { type Box, boxRound, pathOf } from '../drawing/marks';
import { ahead } from '../drawing/pieces';
import type { Point } from '../geometry/point';
import { bodyOf, PAPERS, type Paper, type Size } from './paper';
import { FAINT_INK, INK, makePdf, type Pdf, type PdfBytes } from './pdf';
import type { FontSource } from './title';

const GAP = 4;
const RULER_WIDTH = 8;
const NORTH = 6;
/** The offsetter works in whole numbers. */
const FINE = 100;

/** A template as it lies on the page, turning right from a start at (0, 0). In millimetres. */
export interface Cutout {
  readonly template: Template;
  readonly line: readonly Point[];
  readonly outline: readonly Point[];
  readonly box: Box;
}

function lineOf(legs: readonly Leg[]): Point[] {
  const line: Point[] = [[0, 0]];
  let heading = NORTH;
  for (const [turn, run] of legs) {
    heading += turn;
    line.push(ahead(line.at(-1)!, heading, run));
  }
  return line;
}

export function cutoutOf(template: Template): Cutout {
  const line = lineOf(template.legs);
  const fine = line.map(([x, y]) => ({ x: Math.round(x * FINE), y: Math.round(y * FINE) }));
  const [ring] = inflatePaths([fine], (CAR_WIDTH / 2) * FINE, JoinType.Miter, EndType.Butt);
  const outline = ring!.map(({ x, y }): Point => [x / FINE, y / FINE]);
  return { template, line, outline, box: boxRound(outline) };
}

export interface Placed extends Cutout {
  readonly page: number;
  /** The top left corner of its box. */
  readonly at: Point;
}

/** Tallest first, each in the first free corner of the first page with room. */
export function pack(cutouts: readonly Cutout[], [width, height]: Size): Placed[] {
  const placed: Placed[] = [];
  const freeCorner = ({ box }: Cutout, page: number): Point | undefined => {
    const others = placed.filter((other) => other.page === page);
    const lefts = [0, ...others.map((other) => other.at[0] + other.box.width + GAP)];
    const tops = [0, ...others.map((other) => other.at[1] + other.box.height + GAP)].sort((a, b) => a - b);
    const apart = ([x, y]: Point, { at, box: other }: Placed): boolean =>
      x > at[0] + other.width || y > at[1] + other.height || at[0] > x + box.width || at[1] > y + box.height;
    return tops
      .flatMap((y) => lefts.map((x): Point => [x, y]))
      .find((at) => at[0] + box.width <= width && at[1] + box.height <= height && others.every((o) => apart(at, o)));
  };
  for (const cutout of cutouts.toSorted((a, b) => b.box.height - a.box.height)) {
    let page = 0;
    while (!freeCorner(cutout, page)) page++;
    placed.push({ ...cutout, page, at: freeCorner(cutout, page)! });
  }
  return placed;
}

function testInWords({ stat, testFrom }: Template): string[] {
  const name = stat[0]!.toUpperCase() + stat.slice(1);
  if (testFrom === Infinity) return [`May test ${name}`, 'to boost'];
  return testFrom === 0 ? ['Always', `test ${name}`] : [`Test ${name}`, `from gear ${testFrom}`];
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
  pdf.fillColor(INK).fontSize(5.5).text(template.name, left, -25, across);
  const notes = [...testInWords(template), ...(template.expansion ? ['(expansion)'] : [])];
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
  pdf.text('This ruler should measure 10 cm. If not, print again at 100% ("Actual size").', 104, 0);
}

/** Delta's templates at true size, with a ruler on each page to check the printer's scale. */
export function printTemplates(paper: Paper, fonts: FontSource): Promise<PdfBytes> {
  const [width, height] = bodyOf(PAPERS[paper]);
  const cutouts = TEMPLATE_IDS.map((id) => cutoutOf(TEMPLATES[id]));
  const placed = pack(cutouts, [width - RULER_WIDTH, height]);
  const advice = "Glue to a pizza box and cut out. A car's centre follows the dashes. Turn a template over to go left.";
  return makePdf('Delta templates', fonts, (pdf, addPage) => {
    for (const page of new Set(placed.map((cutout) => cutout.page))) {
      addPage(PAPERS[paper], advice);
      for (const cutout of placed) if (cutout.page === page) drawCutout(pdf, cutout);
      drawRuler(pdf, width);
    }
  });
}
