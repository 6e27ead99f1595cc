import Papa from 'papaparse';
import type { Point } from '../../geometry/point';
import { importText as t } from '../../text/en/workshop/import';
import { MAX_POINTS } from '../../track/format/limits';
import { limitPoints, project, sizeOf, type Trace } from './trace';

/** Commas come late, since the others leave a comma free to be the decimal mark. */
const DELIMITERS = ['\t', ';', '|', ',', ' '];
const NUMBER = /^[-+−]?[.,]?\d[\d.,'’\s]*(?:e[-+]?\d+)?$/i;
/** Not a spreadsheet's error, such as #N/A. */
const COMMENT = /^#(?!N\/A$|[A-Z/0]+[!?]$)/;
const SAMPLE = 200;

const HEADINGS = {
  x: /^(?:(?:pos|position|ref|centre|center) ?)?(?:x|east|easting)\b/,
  y: /^(?:(?:pos|position|ref|centre|center) ?)?(?:y|north|northing)\b/,
  lon: /^(?:gps ?)?(?:lon|lng|long|longitude)\b(?! ?(?:acc|g\b))/,
  lat: /^(?:gps ?)?(?:lat|latitude)\b(?! ?(?:acc|g\b))/,
};

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

function rowsOf(text: string, delimiter: string, preview: number): Row[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview })
    .data.map((cells, i) => ({
      line: i + 1,
      cells: cells.map((cell) => cell.trim()).filter((cell) => cell !== '' || delimiter !== ' '),
    }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
}

const isData = ({ cells }: Row): boolean => cells.filter((cell) => NUMBER.test(cell)).length >= 2;

/** The two columns that the last heading row above the numbers names, east first. */
function namedColumns(above: readonly Row[]): { columns: number[]; degrees: boolean } | undefined {
  for (const { cells } of above.toReversed()) {
    const words = cells.filter((cell) => cell !== '#').map((cell) => cell.toLowerCase().replace(/[^a-z]+/g, ' '));
    const find = (heading: RegExp): number => words.findIndex((word) => heading.test(word.trim()));
    const [degrees, plain] = [[HEADINGS.lon, HEADINGS.lat].map(find), [HEADINGS.x, HEADINGS.y].map(find)];
    if (!degrees.includes(-1)) return { columns: degrees, degrees: true };
    if (!plain.includes(-1)) return { columns: plain, degrees: false };
  }
  return undefined;
}

/** Reads numbers by whichever decimal mark most of these cells use. */
function numberReader(cells: readonly string[]): (cell: string) => number {
  const ending = (mark: RegExp): number => cells.filter((cell) => mark.test(cell)).length;
  const comma = ending(/,\d+$/) > ending(/\.\d+$/);
  const grouping = comma ? /[.'’\s](?=\d{3}(?:\D|$))/g : /[,'’\s](?=\d{3}(?:\D|$))/g;
  return (cell) => (NUMBER.test(cell) ? Number(cell.replace(grouping, '').replace(',', '.').replace('−', '-')) : NaN);
}

/** A loop under a fifth of a unit across, yet far from zero, can only be in degrees. */
const looksLikeDegrees = (points: readonly Point[]): boolean =>
  sizeOf(points) < 0.2 &&
  points.every(([a, b]) => Math.max(Math.abs(a), Math.abs(b)) <= 180) &&
  sizeOf([points[0]!, [0, 0]]) > 1;

/** A centre line from a table with a row for each point: x and y with y running north, or latitude and longitude. */
export function readCsv(text: string): Trace {
  const counts = DELIMITERS.map((delimiter) => rowsOf(text, delimiter, SAMPLE).filter(isData).length);
  const most = Math.max(...counts);
  if (most === 0) throw new Error(t('csv.noPoints'));
  const rows = rowsOf(text, DELIMITERS[counts.findIndex((count) => count > most / 2)]!, 3 * MAX_POINTS);
  const named = namedColumns(rows.slice(0, Math.min(SAMPLE, rows.findLastIndex(isData))).filter((row) => !isData(row)));
  const firstData = rows.findIndex(isData);
  // A first row with one bad number is a fault to report, where a row of units is not.
  const isHalfData = (row?: Row): boolean => !!named?.columns.some((column) => NUMBER.test(row?.cells[column] ?? ''));
  const first = isHalfData(rows[firstData - 1]) ? firstData - 1 : firstData;
  const body = rows.slice(first).filter(({ cells }) => !COMMENT.test(cells[0]!));
  // Notes under the table are passed over, and so is a heading that is repeated.
  const data = body.slice(0, body.findLastIndex(isData) + 1).filter((row) => isData(row) || !namedColumns([row]));
  limitPoints(data.length);
  if (data.length === 0) throw new Error(t('csv.allComments'));

  const numeric = data[0]!.cells.flatMap((cell, column) => (NUMBER.test(cell) ? [column] : []));
  const counter =
    numeric.length > 2 && data.every(({ cells }, i) => +cells[numeric[0]!]! === +data[0]!.cells[numeric[0]!]! + i);
  const columns = named?.columns ?? numeric.slice(counter ? 1 : 0).slice(0, 2);
  const read = numberReader(data.flatMap(({ cells }) => columns.map((column) => cells[column] ?? '')));
  const points = data
    .filter(({ cells }) => columns.some((column) => cells[column]))
    .map(({ line, cells }): Point => {
      const [x, y] = columns.map((column) => {
        const value = read(cells[column] ?? '');
        if (Number.isFinite(value)) return value;
        throw new Error(t('csv.notNumber', { line, column: column + 1, cell: (cells[column] ?? '').slice(0, 20) }));
      });
      return [x!, y!];
    });

  if (named?.degrees || (named && looksLikeDegrees(points))) return { lines: project([points]) };
  if (!named && looksLikeDegrees(points)) {
    throw new Error(t('csv.degrees'));
  }
  return { lines: [points.map(([x, y]) => [x, -y])] };
}
