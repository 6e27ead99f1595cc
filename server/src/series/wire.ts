import type { Room } from '@colyseus/core';
import { memo } from '@hairpin/shared/memo';
import type { Series } from '@hairpin/shared/series/series';

/** What a rerun goes back to is of no use to a page. */
export const seriesText: (series: Series) => string = memo((series) => JSON.stringify({ ...series, entered: {} }));

/** Enough for 32 entrants after 30 rounds. */
const SERIES_BYTES = 64 * 1024;

interface Buffers {
  readonly _serializer: { fullEncodeBuffer: Uint8Array; readonly encoder: { sharedBuffer: Uint8Array } };
}

function widened(buffer: Uint8Array): Uint8Array {
  if (buffer.length >= SERIES_BYTES) return buffer;
  const wide = new Uint8Array(SERIES_BYTES);
  wide.set(buffer);
  return wide;
}

/** Colyseus has one buffer size for all rooms, and warns at each join to a room that outgrows it. */
export function makeRoomForSeries(room: Room): void {
  const serializer = (room as unknown as Buffers)._serializer;
  serializer.fullEncodeBuffer = widened(serializer.fullEncodeBuffer);
  serializer.encoder.sharedBuffer = widened(serializer.encoder.sharedBuffer);
}
