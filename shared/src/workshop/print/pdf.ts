/// <reference path="./pdfkit.d.ts" />
import { create, type Font } from 'fontkit';
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import type { Box } from '../drawing/marks';
import { bodyOf, HEADER, MARGIN, type Size } from './paper';
import { type FontSource, wordsOf } from './title';

export type Pdf = PDFDocument;
export type PdfBytes = Uint8Array<ArrayBuffer>;

export const INK = '#1d2433';
export const FAINT_INK = '#59627a';
export const GRID = '#9dbfe0';
export const RED = '#c8352b';

const POINTS_A_MILLIMETRE = 72 / 25.4;

const TITLE_SIZE = 6;
/** Kept clear of the title, for the game's name. */
const BRAND_WIDTH = 20;

/** Starts a page with its header. Drawing is then in millimetres, from the top left corner of the body. */
export type AddPage = (page: Size, subtitle: string) => void;

/** A long title is made smaller, so that none of it is lost. */
function drawTitle(pdf: Pdf, words: readonly { text: string; font: Uint8Array }[], room: number): void {
  const widths = words.map(({ text, font }) => pdf.font(font).fontSize(1).widthOfString(text));
  const size = Math.min(TITLE_SIZE, room / widths.reduce((sum, width) => sum + width, 0));
  let left = 0;
  words.forEach(({ text, font }, i) => {
    pdf
      .font(font)
      .fontSize(size)
      .text(text, left, TITLE_SIZE - 0.5, { baseline: 'alphabetic', lineBreak: false });
    left += widths[i]! * size;
  });
}

/** Only the letters used are embedded. */
export async function makePdf(
  title: string,
  fonts: FontSource,
  draw: (pdf: Pdf, addPage: AddPage) => void,
): Promise<PdfBytes> {
  const font = await fonts('usual');
  const letters = create(font) as Font;
  const parts = wordsOf(title, (codePoint) => letters.hasGlyphForCodePoint(codePoint));
  const files = { usual: font, spare: parts.some((word) => word.font === 'spare') ? await fonts('spare') : font };
  const words = parts.map((word) => ({ ...word, font: files[word.font] }));
  const pdf = new PDFDocument({ autoFirstPage: false, font, lang: 'en', info: { Title: title, Creator: 'Hairpin' } });
  const bytes = toBytes(pdf);
  draw(pdf, (page, subtitle) => {
    const [width] = bodyOf(page);
    pdf.addPage({ size: [page[0] * POINTS_A_MILLIMETRE, page[1] * POINTS_A_MILLIMETRE], margin: 0 });
    pdf.scale(POINTS_A_MILLIMETRE).translate(MARGIN, MARGIN).lineJoin('round').fillColor(INK);
    drawTitle(pdf, words, width - BRAND_WIDTH);
    pdf.font(font).fillColor(FAINT_INK).fontSize(3).text(subtitle, 0, 8.5, { width });
    pdf.text('Hairpin', 0, 2.5, { width, align: 'right' });
    pdf.translate(0, HEADER);
  });
  pdf.end();
  return bytes;
}

/** Graph paper's lines, as path data in squares. */
export function gridOver({ left, top, width, height }: Box): string {
  const lines: string[] = [];
  for (let x = left; x <= left + width; x++) lines.push(`M${x} ${top}v${height}`);
  for (let y = top; y <= top + height; y++) lines.push(`M${left} ${y}h${width}`);
  return lines.join('');
}
