import { Road } from '../../geometry/road';
import { Segments } from '../../geometry/segments';
import { memo } from '../../memo';
import type { Track } from '../track';

export const roadOf: (track: Track) => Road = memo((track) => new Road(track.edge));

export const gatesOf: (track: Track) => readonly Segments[] = memo((track) =>
  track.gates.map((gate) => new Segments(gate)),
);
