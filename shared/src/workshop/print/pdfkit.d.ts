// The part of PDFKit that is used here. Its published types would bring Node's globals into shared and the client.
declare module 'pdfkit' {
  export interface TextOptions {
    readonly width?: number;
    readonly height?: number;
    readonly align?: 'left' | 'center' | 'right';
    readonly baseline?: 'alphabetic';
    readonly lineBreak?: boolean;
    readonly paragraphGap?: number;
  }

  export class PDFDocument {
    constructor(options: { autoFirstPage: boolean; font: Uint8Array; lang: string; info: Record<string, string> });
    addPage(options: { size: readonly [number, number]; margin: number }): this;
    save(): this;
    restore(): this;
    translate(x: number, y: number): this;
    scale(factor: number): this;
    rotate(degrees: number): this;
    path(d: string): this;
    rect(x: number, y: number, width: number, height: number): this;
    circle(x: number, y: number, radius: number): this;
    lineWidth(width: number): this;
    lineJoin(join: 'round' | 'miter'): this;
    dash(length: number, options: { space: number }): this;
    undash(): this;
    clip(): this;
    fill(colour: string, rule?: 'even-odd'): this;
    stroke(colour: string): this;
    fillColor(colour: string): this;
    font(file: Uint8Array): this;
    widthOfString(text: string): number;
    fontSize(size: number): this;
    text(text: string, x: number, y: number, options?: TextOptions): this;
    end(): void;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(document: import('pdfkit').PDFDocument): Promise<Uint8Array<ArrayBuffer>>;
}
