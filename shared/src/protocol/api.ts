import * as z from 'zod/mini';
import type { Ending } from '../engine/race';
import type { Refusal } from '../refusal';
import type { SeriesProgress } from '../series/series';
import type { Difficulty } from '../track/catalogue/designs';
import type { TrackFile } from '../track/format/file';
import type { TrackCard } from '../track/track';
import { GAMES, type GameId, type Track } from '../track/track';
import { count, id, key, name, password } from './fields';
import type { Replay } from './replay';
import type { RoomView } from './room';
import type { Site } from './site';

// Paths are relative to the page's <base>. A failure has a 4xx or 5xx status and a `Refusal` as its body.
// Pages: r/LINK (play), w/LINK (watch), tv/LINK (the watch link's clean view), races/RACE_LINK, t/TRACK_ID.

/** The version of the page that asks. A program has none. */
const page = z.optional(id);

const visitor = { link: id, key, password: z.optional(password) };

export const requestSchemas = {
  rooms: z.object({ key, name: z.optional(name), game: z.optional(z.enum(GAMES)), track: z.optional(id) }),
  /** `pass` is from `move-seat` or a host recovery link, both of which look like r/LINK#pass=PASS. */
  join: z.object({ ...visitor, name: z.optional(name), pass: z.optional(id), page }),
  'my-rooms': z.object({ key, links: z.array(id).check(z.maxLength(50)) }),
  races: z.object(visitor),
  replay: z.object({ ...visitor, race: count }),
  /** `link` is a race's own. */
  race: z.object({ link: id, page }),
};

export type Request<Path extends keyof typeof requestSchemas> = z.infer<(typeof requestSchemas)[Path]>;

/** Why a link did not open. Only `busy` and `unavailable` are worth another try unchanged. */
export type JoinRefusal = Refusal<
  | 'not-found'
  | 'password'
  | 'wrong-password'
  | 'locked'
  | 'removed'
  | 'no-spectators'
  | 'bad-pass'
  | 'full'
  | 'damaged'
  | 'newer'
  | 'outdated'
  | 'busy'
  | 'unavailable'
>;

export interface RoomSummary {
  readonly link: string;
  readonly status: RoomView['status'];
  readonly game: GameId;
  readonly track: string;
  readonly names: readonly string[];
  readonly series?: SeriesProgress;
}

export interface PastRace {
  readonly race: number;
  readonly game: GameId;
  readonly track: string;
  readonly endedAt: number;
  readonly how: Ending;
  /** Names in finishing order. The first is a winner only if `won`. */
  readonly standings: readonly string[];
  readonly won: boolean;
}

/** What a POST to api/PATH answers. */
export interface PostAnswers {
  rooms: { readonly link: string };
  /** Hand `reservation` to the Colyseus SDK's `consumeSeatReservation`. */
  join: { readonly reservation: object };
  /** Rooms that are gone, or closed to this key, are left out. */
  'my-rooms': { readonly rooms: readonly (RoomSummary & { readonly myTurn: boolean })[] };
  /** Each `link` shows that race alone. */
  races: { readonly races: readonly (PastRace & { readonly link: string })[] };
  replay: Replay;
  race: Replay;
  /** The body is a `TrackFile`. */
  tracks: TrackCard;
}

/** What a GET of api/PATH answers. */
export interface GetAnswers {
  site: Site;
  /** Each `link` is a watch link. */
  live: { readonly rooms: readonly RoomSummary[] };
  /** The built-in tracks, the default first. `outline` is for a thumbnail, and `par` is the fewest Vector moves. */
  tracks: {
    readonly tracks: readonly (TrackCard & {
      readonly difficulty: Difficulty;
      readonly blurb: string;
      readonly laps: number;
      readonly par: number | null;
      readonly outline: { readonly d: string; readonly viewBox: string };
    })[];
  };
  'tracks/ID': { readonly file: TrackFile; readonly track: Track };
}
