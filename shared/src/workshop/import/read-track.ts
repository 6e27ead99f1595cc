import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { importText as t } from '../../text/en/workshop/import';
import { warningsFor } from '../../track/compile/check';
import { compileTrack } from '../../track/compile/compile';
import { lineOf } from '../../track/compile/polyline';
import type { TrackFile } from '../../track/format/file';
import { LAP_RANGE, MAX_BYTES, MAX_NAME } from '../../track/format/limits';
import { TrackFault } from '../../track/format/problem';
import { parseJson, toTrackFile } from '../../track/format/schema';
import type { Track } from '../../track/track';
import { readCsv } from './csv';
import { readGeoJson } from './geojson';
import { readXml } from './gpx-kml';
import { joinLines } from './join';
import { oneLap } from './lap';
import { simplifyCircuit } from './simplify-circuit';
import { readTextMap } from './text-map';
import type { Trace } from './trace';

export interface ReadOptions {
  /** The length of a real circuit's lap, in squares. By default it is the shortest that keeps the likeness. */
  readonly lap?: number;
}

export interface ReadTrack {
  readonly file: TrackFile;
  readonly track: Track;
  readonly warnings: readonly string[];
  /** Whether the file was a real circuit, so that `lap` has an effect. */
  readonly scaled: boolean;
}

type Found = Omit<ReadTrack, 'track'>;

export function limitBytes(size: number): void {
  if (size > MAX_BYTES) throw new Error(t('tooLarge'));
}

function named(given: string | undefined, fileName: string, shape: TrackFile['shape']): TrackFile {
  const stem = fileName
    .split(/[\\/]/)
    .at(-1)!
    .replace(/\.[^.]*$/, '');
  const name = [given ?? '', stem]
    .map((text) =>
      text
        .replace(/[\p{Cc}\s_]+/gu, ' ')
        .trim()
        .slice(0, MAX_NAME)
        .trim(),
    )
    .find((text) => text !== '' && !/^untitled\b/i.test(text));
  return { format: 'hairpin-track', version: 1, name: name ?? t('unnamed'), shape };
}

function fromTrace({ name, lines }: Trace, fileName: string, wanted: number | undefined): Found {
  const usable = lines.filter((line) => line.length > 1);
  if (usable.length === 0) throw new Error(t('fewPoints'));
  const { points, unused } = joinLines(usable);
  const lap = oneLap(points);
  const shape = simplifyCircuit(lap, wanted);
  const length = Math.round(lineOf(shape).length);
  const warnings = [
    unused > 0 && t('manyLines', { lines: unused + 1 }),
    lap.laps > 1.5 && t('manyLaps', { laps: Math.round(lap.laps) }),
    !lap.closed && t('sprint'),
    wanted && length > 1.15 * wanted && t('longer', { wanted, length }),
  ].filter((warning) => typeof warning === 'string');
  return { file: named(name, fileName, shape), warnings, scaled: true };
}

/** Tells the forms apart by what is in them before their extensions, since their file names vary. */
function find(text: string, fileName: string, lap: number | undefined): Found {
  const trimmed = text.trim();
  if (trimmed === '') throw new Error(t('empty'));
  if (trimmed.startsWith('PK\x03\x04')) throw new Error(t('zip'));
  if (trimmed.includes('\0')) throw new Error(t('notText'));
  if (trimmed.startsWith('<')) return fromTrace(readXml(trimmed), fileName, lap);
  if (/^[{[]/.test(trimmed) || /json$/i.test(fileName)) {
    const json: object = Object(parseJson(trimmed));
    if ('format' in json || 'shape' in json) return { file: toTrackFile(json), warnings: [], scaled: false };
    return fromTrace(readGeoJson(json), fileName, lap);
  }
  const lines = trimmed.split('\n', 200).filter((line) => line.trim() !== '');
  const numbered = lines.filter((line) => /\d[^\d]+\d/.test(line.slice(0, 500))).length;
  if (numbered > lines.length / 2 || /\.[ct]sv$/i.test(fileName)) return fromTrace(readCsv(text), fileName, lap);
  const { shape, warnings } = readTextMap(text);
  return { file: named(undefined, fileName, shape), warnings, scaled: false };
}

/** Reads and checks a track in any form that Hairpin knows. Throws an error with a plain message if it cannot. */
export function readTrack(bytes: Uint8Array, fileName: string, { lap }: ReadOptions = {}): ReadTrack {
  limitBytes(bytes.length);
  if (lap !== undefined && !(lap >= LAP_RANGE.least && lap <= LAP_RANGE.most)) {
    throw new Error(t('lapRange', { least: LAP_RANGE.least, most: LAP_RANGE.most }));
  }
  const found = find(legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n'), fileName, lap);
  try {
    const track = compileTrack(found.file);
    const unscaled = lap && !found.scaled ? [t('notScaled')] : [];
    return { ...found, track, warnings: [...found.warnings, ...unscaled, ...warningsFor(found.file, track)] };
  } catch (fault) {
    const at = fault instanceof TrackFault && fault.problems[0]!.kind === 'merge' && fault.problems[0]!.at;
    throw at ? new Error(t('near', { place: at.map(Math.round).join(', '), problem: fault.message })) : fault;
  }
}
