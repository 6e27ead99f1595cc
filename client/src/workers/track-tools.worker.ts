import { importText as t } from '@hairpin/shared/text/en/workshop/import';
import { randomTrack } from '@hairpin/shared/track/catalogue/random-track';
import { type Checked, checkTrack } from '@hairpin/shared/track/compile/check';
import { tidy } from '@hairpin/shared/track/compile/ease';
import { lineOf } from '@hairpin/shared/track/compile/polyline';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import { writeTrackFile } from '@hairpin/shared/track/format/schema';
import { outlinePath } from '@hairpin/shared/track/query/outline';
import { closingPieces } from '@hairpin/shared/workshop/drawing/closing';
import { fileOf } from '@hairpin/shared/workshop/drawing/file';
import { type Marks, marksOf } from '@hairpin/shared/workshop/drawing/marks';
import { joinedUp, redrawn, roadFromStroke } from '@hairpin/shared/workshop/drawing/pen';
import { repaired, resized } from '@hairpin/shared/workshop/drawing/repair';
import { readUnfinished } from '@hairpin/shared/workshop/drawing/unfinished';
import { limitBytes, type ReadTrack, readTrack } from '@hairpin/shared/workshop/import/read-track';
import { expose } from 'comlink';
import type { SavedTrack } from '../tracks/my-tracks';

/** Any more would make the page slow to draw and to store. */
const MOST_POINTS = 10_000;

export interface ShapeCheck extends Checked {
  readonly marks?: Marks;
}

function checkShape(shape: TrackFile['shape']): ShapeCheck {
  const checked = checkTrack(fileOf('', shape));
  const { track } = checked;
  // A road's edge is painted from its line, and a map can do without one that would be slow to paint.
  const inked = shape.kind === 'map' && track && track.edge.flat().length <= 2 * MOST_POINTS;
  return { ...checked, marks: track && marksOf(inked ? track : { ...track, edge: [] }) };
}

/** What a list of tracks shows of one. */
function summarise(file: TrackFile): Pick<SavedTrack, 'games' | 'problem' | 'length' | 'outline'> {
  const { track, problems } = checkTrack(file);
  if (track) return { games: track.games, length: track.length, outline: outlinePath(track) };
  return { games: [], problem: problems[0]!.message, length: 0, outline: { d: '', viewBox: '0 0 1 1' } };
}

/** A road that was downloaded with a problem opens too, so that it can be mended. */
function readAny(bytes: Uint8Array, name: string, lap: number | undefined): Omit<ReadTrack, 'track'> {
  try {
    return readTrack(bytes, name, { lap });
  } catch (fault) {
    const file = readUnfinished(new TextDecoder().decode(bytes));
    if (!file) throw fault;
    return { file, warnings: [], scaled: false };
  }
}

async function read(source: File, lap?: number): Promise<Omit<ReadTrack, 'track'>> {
  limitBytes(source.size);
  const { file, warnings, scaled } = readAny(new Uint8Array(await source.arrayBuffer()), source.name, lap);
  // The check's own warnings are given afresh after every edit.
  const checks = checkTrack(file).warnings;
  const notes = warnings.filter((warning) => !checks.includes(warning));
  const { shape } = file;
  if (shape.kind === 'map' || shape.points.length <= MOST_POINTS) return { file, scaled, warnings: notes };
  const points = lineOf(shape).every(0.5).map(tidy);
  const thinned = t('thinned', { before: shape.points.length, after: points.length });
  return { file: { ...file, shape: { ...shape, points } }, scaled, warnings: [...notes, thinned] };
}

const api = {
  checkShape,
  read,
  roadFromStroke,
  redrawn,
  joinedUp,
  closingPieces,
  repaired,
  resized,
  randomTrack,
  summarise,
  writeTrackFile,
};
export type TrackTools = typeof api;
expose(api);
