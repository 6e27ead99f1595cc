/// <reference path="./pdfkit.d.ts" />
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { bodyOf, HEADER, MARGIN, type Size } from './paper';

export type Pdf = PDFDocument;
export type PdfBytes = Uint8Array<ArrayBuffer>;

export const INK = '#1d2433';
export const FAINT_INK = '#59627a';

const POINTS_A_MILLIMETRE = 72 / 25.4;

/** `font` is a TrueType file. Only the letters used are embedded. */
export function makePdf(title: string, font: Uint8Array, draw: (pdf: Pdf) => void): Promise<PdfBytes> {
  const pdf = new PDFDocument({ autoFirstPage: false, font, lang: 'en', info: { Title: title, Creator: 'Hairpin' } });
  const bytes = toBytes(pdf);
  draw(pdf);
  pdf.end();
  return bytes;
}

/** Starts a page with its header. Drawing is then in millimetres, from the top left corner of the body. */
export function addPage(pdf: Pdf, page: Size, title: string, subtitle: string): void {
  const [width] = bodyOf(page);
  pdf.addPage({ size: [page[0] * POINTS_A_MILLIMETRE, page[1] * POINTS_A_MILLIMETRE], margin: 0 });
  pdf.scale(POINTS_A_MILLIMETRE).translate(MARGIN, MARGIN).lineJoin('round');
  pdf.fillColor(INK).fontSize(6);
  pdf.text(title, 0, 0, { width: width - 20, height: 8, ellipsis: true });
  pdf.fillColor(FAINT_INK).fontSize(3).text(subtitle, 0, 8.5, { width });
  pdf.text('Hairpin', 0, 2.5, { width, align: 'right' });
  pdf.translate(0, HEADER);
}
