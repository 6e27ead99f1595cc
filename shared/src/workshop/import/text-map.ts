import { importText as t } from '../../text/en/workshop/import';
import type { SquareMap } from '../../track/format/file';
import { MAX_SIDE } from '../../track/format/limits';

const MARKS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({ '#': '#Xx@', '.': '. oP', S: 'Ss', F: 'FfGg' }).flatMap(([mark, spellings]) =>
    [...spellings].map((spelling) => [spelling, mark]),
  ),
);

interface Header {
  /** How many lines it takes up. */
  readonly lines: number;
  readonly width?: number;
  readonly height?: number;
  /** Whether a space is road in this kind of map, when the header tells. */
  readonly spaces?: boolean;
}

function headerOf(lines: readonly string[]): Header {
  const top = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );
  const [first = '', second = ''] = lines.slice(top, top + 2).map((line) => line.trim());
  if (/^\d+$/.test(first) && /^\d+$/.test(second))
    return { lines: top + 2, width: +first, height: +second, spaces: true };
  const size = /^(?:dim:\s*)?(\d+)[\s,]+(\d+)$/i.exec(first);
  if (size) return { lines: top + 1, height: +size[1]!, width: +size[2]! };
  const rule = lines.findIndex((line) => /^-{3,}$/.test(line.trim()));
  return rule >= 0 ? { lines: rule + 1, spaces: true } : { lines: 0 };
}

function tooLarge(): never {
  throw new Error(t('map.tooLarge'));
}

/** A map drawn with a character for each square. */
export function readTextMap(text: string): { shape: SquareMap; warnings: string[] } {
  const lines = text.split('\n', 3 * MAX_SIDE);
  const header = headerOf(lines);
  if (Math.max(header.width ?? 0, header.height ?? 0) > MAX_SIDE || lines.length === 3 * MAX_SIDE) tooLarge();
  const body = lines.map((row, i) => ({ row, line: i + 1 })).slice(header.lines);
  const spaces = header.spaces ?? !body.some(({ row }) => row.includes('.'));
  const drawn = body
    .map(({ row, line }) => ({ row: spaces ? row : row.trimEnd(), line }))
    .filter(({ row }) => row !== '');
  const isStray = ({ row }: { row: string }): boolean =>
    row.trim() === '' && (header.height !== undefined || row.length !== drawn[0]!.row.length);
  while (drawn.length > (header.height ?? 0) && isStray(drawn.at(-1)!)) drawn.pop();
  if (drawn.length > MAX_SIDE || drawn.some(({ row }) => row.trimEnd().length > MAX_SIDE)) tooLarge();

  const warnings: string[] = [];
  const inked = Math.max(0, ...drawn.map(({ row }) => row.trimEnd().length));
  const longest = Math.min(MAX_SIDE, Math.max(0, ...drawn.map(({ row }) => row.length)));
  // Spaces past the last wall of a map that is walled in are not part of it.
  const width = Math.max(inked, spaces ? (header.width ?? (header.spaces ? 0 : longest)) : 0);
  if (header.width !== undefined && (width !== header.width || drawn.length !== header.height)) {
    warnings.push(
      t('map.header', { statedColumns: header.width, statedRows: header.height!, columns: width, rows: drawn.length }),
    );
  }
  // Editors strip trailing spaces, so a row that is short of its stated width has lost road.
  const filler = spaces && header.width === width ? '.' : '#';
  if (filler === '.' && drawn.some(({ row }) => row.length < width)) {
    warnings.push(t('map.filled', { width }));
  }
  const rows = drawn.map(({ row, line }) => {
    const marks = [...row.slice(0, width)].map((character, column) => {
      const mark = character === ' ' && !spaces ? undefined : MARKS[character];
      if (mark) return mark;
      const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      const shown = /[\p{C}\p{Z}]/u.test(character) ? `U+${code}` : `"${character}"`;
      throw new Error(t('map.character', { line, column: column + 1, character: shown }));
    });
    return marks.join('').padEnd(width, filler);
  });
  return { shape: { kind: 'map', rows }, warnings };
}
