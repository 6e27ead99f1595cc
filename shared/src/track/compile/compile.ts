import type { TrackFile } from '../format/file';
import type { Track } from '../track';
import { compileLine } from './compile-line';
import { compileMap } from './compile-map';

/** Makes a track ready to race, or throws a `TrackFault` that says why it cannot be raced. */
export function compileTrack({ name, shape }: TrackFile): Track {
  return shape.kind === 'line' ? compileLine(name, shape) : compileMap(name, shape);
}
