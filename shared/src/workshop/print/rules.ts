import { printText as t } from '../../text/en/workshop/print';
import { bodyOf, RULES_HEIGHT, type Size } from './paper';
import { FAINT_INK, GRID, gridOver, INK, type Pdf } from './pdf';

const RULES = [1, 2, 3, 4, 5] as const;

const GREEN = '#13994a';
/** In millimetres. */
const PICTURE = { square: 3.6, width: 36 };

/** A move, the same move again, and the nine points round its end. */
function drawNinePoints(pdf: Pdf, left: number, top: number): void {
  pdf.save().translate(left, top).scale(PICTURE.square);
  pdf
    .path(gridOver({ left: 0, top: 0, width: 9, height: 7 }))
    .lineWidth(0.04)
    .stroke(GRID);
  pdf.path('M1 6L4 4').lineWidth(0.14).stroke(INK);
  pdf.path('M4 4L7 2').dash(0.25, { space: 0.2 }).stroke(FAINT_INK).undash();
  pdf.circle(1, 6, 0.18).circle(4, 4, 0.18).fill(INK);
  for (const x of [6, 7, 8]) for (const y of [1, 2, 3]) pdf.circle(x, y, 0.2).fill(GREEN);
  pdf.rect(6.75, 1.75, 0.5, 0.5).fill(INK).restore();
}

/** Vector's rules, at the foot of the page. */
export function drawRules(pdf: Pdf, page: Size): void {
  const [width, height] = bodyOf(page);
  const top = height - RULES_HEIGHT + 3;
  drawNinePoints(pdf, 0, top + 6);
  pdf.fillColor(INK).fontSize(3.4).text(t('rules'), 0, top);
  pdf.fontSize(2.7).text(RULES.map((rule) => t(`rule.${rule}`)).join('\n'), PICTURE.width, top + 1, {
    width: width - PICTURE.width,
    paragraphGap: 0.9,
  });
}
