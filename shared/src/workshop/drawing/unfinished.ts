import { Polyline } from '../../track/compile/polyline';
import type { TrackFile } from '../../track/format/file';
import { MAX_LENGTH, MAX_WIDTH, MIN_WIDTH } from '../../track/format/limits';
import { parseTrackFile } from '../../track/format/schema';

/** In squares. A road may be drawn longer than can be raced, but any longer than this would be slow to paint. */
const LONGEST = 4 * MAX_LENGTH;

/** The road in a Hairpin file that cannot be raced, if the editor can show it so that it can be mended. */
export function readUnfinished(text: string): TrackFile | undefined {
  let file: TrackFile;
  try {
    file = parseTrackFile(text);
  } catch {
    return undefined;
  }
  const { shape } = file;
  if (shape.kind !== 'line' || shape.points.length < 2) return undefined;
  const { length } = new Polyline(shape.points, shape.closed);
  return length > 0 && length <= LONGEST && shape.width >= MIN_WIDTH && shape.width <= MAX_WIDTH ? file : undefined;
}
