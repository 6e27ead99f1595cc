import bidiFactory from 'bidi-js';

/** `spare` has plain, square letters for nearly every script, and is large. */
type FontName = 'usual' | 'spare';

export type FontSource = (name: FontName) => Promise<Uint8Array>;

export interface Word {
  readonly text: string;
  readonly font: FontName;
}

const bidi = bidiFactory();

/** A word stays whole so that its letters join. Anything else is placed one character at a time. */
const WORDS = /[\p{L}\p{M}\u200c]+|\P{M}\p{M}*/gu;

/** A title from left to right, each word in a font that has its letters. PDFKit does neither for itself. */
export function wordsOf(title: string, hasUsual: (codePoint: number) => boolean): Word[] {
  const isUsual = (text: string): boolean => [...text].every((letter) => hasUsual(letter.codePointAt(0)!));
  const line = title.replace(/[\p{Cc}\s]+/gu, ' ');
  const levels = bidi.getEmbeddingLevels(line);
  const order = bidi.getReorderedIndices(line, levels);
  return [...line.matchAll(WORDS)]
    .sort((a, b) => order.indexOf(a.index) - order.indexOf(b.index))
    .map(({ 0: text, index }) => ({
      text: (levels.levels[index]! % 2 === 1 && bidi.getMirroredCharacter(text)) || text,
      font: isUsual(text) ? 'usual' : 'spare',
    }));
}
