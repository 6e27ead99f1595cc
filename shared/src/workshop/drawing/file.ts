import type { TrackFile } from '../../track/format/file';

export const fileOf = (name: string, shape: TrackFile['shape']): TrackFile => ({
  format: 'hairpin-track',
  version: 1,
  name,
  shape,
});
