import bidiFactory from 'bidi-js';
import { create, type Font } from 'fontkit';

/** Fetches a font file. `spare` has plain, square letters for nearly every script, and is large. */
export type FontSource = (name: 'usual' | 'spare') => Promise<Uint8Array>;

export interface Word {
  readonly text: string;
  readonly font: Uint8Array;
}

const bidi = bidiFactory();

/** A word stays whole so that its letters join. Anything else is placed one character at a time. */
const WORDS = /[\p{L}\p{M}\u200c]+|\P{M}\p{M}*/gu;

/** A title from left to right, each word in a font that has its letters. PDFKit does neither for itself. */
export async function wordsOf(title: string, usual: Uint8Array, fonts: FontSource): Promise<Word[]> {
  const letters = create(usual) as Font;
  const isUsual = (text: string): boolean =>
    [...text].every((letter) => letters.hasGlyphForCodePoint(letter.codePointAt(0)!));
  const line = title.replace(/[\p{Cc}\s]+/gu, ' ');
  const spare = isUsual(line) ? usual : await fonts('spare');
  const levels = bidi.getEmbeddingLevels(line);
  const order = bidi.getReorderedIndices(line, levels);
  return [...line.matchAll(WORDS)]
    .sort((a, b) => order.indexOf(a.index) - order.indexOf(b.index))
    .map(({ 0: text, index }) => ({
      text: (levels.levels[index]! % 2 === 1 && bidi.getMirroredCharacter(text)) || text,
      font: isUsual(text) ? usual : spare,
    }));
}
