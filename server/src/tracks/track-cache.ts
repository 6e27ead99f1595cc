import { SQUARE } from '@hairpin/shared/geometry/point';
import type { GetAnswers } from '@hairpin/shared/protocol/api';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { roadOf } from '@hairpin/shared/track/query/road';
import { adoptRoadGrid, roadGridOf } from '@hairpin/shared/track/query/road-grid';
import type { Track, TrackCard } from '@hairpin/shared/track/track';
import { LRUCache } from 'lru-cache';
import { parseStored } from '../store/queries/corruption';
import { type PackedTrack, readTrackColumn, saveTrack } from '../store/queries/tracks';
import type { Database } from '../store/schema/tables';
import { pack } from '../workers/pack-track';
import type { Workers } from '../workers/pool';

export const NO_TRACK = refuse('not-found.track');
export const DEFAULT_TRACK = BUILT_IN[0]!.id;

const CACHE_BYTES = 200_000_000;

/** Such a track's road grid is built in a few milliseconds, where a worker takes a sixth of a second to wake. */
function isSmall(track: Track): boolean {
  const { left, right, top, bottom, ends } = roadOf(track).edges;
  return (right - left) * (bottom - top) <= 4000 * SQUARE * SQUARE && ends.length <= 4 * 1000;
}

/** The tracks that this server knows: built-in ones by name, and any stored one by its hash. */
export class TrackCache {
  private readonly builtIn = new Map<string, PackedTrack>();
  private readonly saved = new Set<string>();
  private listing: Promise<GetAnswers['tracks']> | undefined;
  /** Rooms on the same track share one object, and so one set of tables. */
  private readonly ready = new LRUCache<string, Track>({
    max: 200,
    maxSize: CACHE_BYTES,
    // Rooms that are waiting for a track must get it even if it is too large to keep.
    ignoreFetchAbort: true,
    fetchMethod: async (id, _, { options }) => {
      const doc = await this.doc(id);
      if (!doc) return undefined;
      const { track } = parseStored<{ track: Track }>(doc);
      if (!isSmall(track)) adoptRoadGrid(track, await this.workers.search('roadGrid', track));
      const roadGrid = roadGridOf(track);
      options.size = 8 * doc.length + roadGrid.spotAt.byteLength + roadGrid.cells.byteLength * (2 + track.gates.length);
      return track;
    },
  });

  constructor(
    private readonly db: Database,
    private readonly workers: Workers,
  ) {}

  catalogue(): Promise<GetAnswers['tracks']> {
    this.listing ??= this.workers.search('catalogue', undefined).catch((fault) => {
      this.listing = undefined;
      throw fault;
    });
    return this.listing;
  }

  async card(id: string): Promise<TrackCard | undefined> {
    const packed = this.packed(id);
    if (packed) return { ...packed.card, id };
    const card = await readTrackColumn(this.db, id, 'card');
    return card && JSON.parse(card);
  }

  async doc(id: string): Promise<string | undefined> {
    return this.packed(id)?.doc ?? readTrackColumn(this.db, id, 'doc');
  }

  /** The hash that a race keeps. A built-in track is stored too, since a later release may redraw it. */
  async keep(id: string): Promise<string> {
    const packed = this.packed(id);
    if (!packed) return id;
    if (!this.saved.has(id)) await saveTrack(this.db, packed);
    this.saved.add(id);
    return packed.card.id;
  }

  track(hash: string): Promise<Track | undefined> {
    return this.ready.fetch(hash);
  }

  async upload(text: string): Promise<TrackCard | Refusal> {
    if (this.workers.busy) return refuse('busy.tracks');
    const checked = await this.workers.search('checkUpload', text).catch(() => refuse('bad-track.intricate'));
    if ('ok' in checked) return checked;
    await saveTrack(this.db, checked);
    return checked.card;
  }

  private packed(id: string): PackedTrack | undefined {
    const entry = BUILT_IN.find((candidate) => candidate.id === id);
    if (entry && !this.builtIn.has(id)) this.builtIn.set(id, pack(entry.file, builtInTrack(id)!));
    return this.builtIn.get(id);
  }
}
