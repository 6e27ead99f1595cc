import type { PlannedMove } from '../engine/planning';
import type { Prompt, Race, RaceEvent, RaceSetup } from '../games/types';
import type { Refusal } from '../refusal';
import type { SeriesPlan } from '../series/series';
import type { Notice } from './notice';
import type { SeatName } from './room';

/** How often the server sends `beat`. */
export const BEAT_MS = 6000;

export type Reply = { readonly ok: true; readonly pass?: string } | Refusal;

/** The race as it stands, and each open decision with its legal choices. Anyone could work it out from the steps. */
export interface Look {
  readonly ok: true;
  readonly race: Omit<Race, 'track'>;
  readonly prompts: readonly Prompt[];
}

/** What only this browser is told. Sent on joining and whenever it changes. */
export interface You {
  readonly id: string;
  /** Server time, to set `graceUntil` against. */
  readonly now: number;
  /** Absent for someone who has only the watch link. */
  readonly playLink?: string;
  readonly watchLink: string;
  /** Shows the room's latest race once it is over, and nothing else, at races/LINK. */
  readonly raceLink?: string;
  /** By car. */
  readonly plans: Readonly<Record<number, readonly PlannedMove[]>>;
  /** By seat, where they differ from the game's defaults. */
  readonly orders: Readonly<Record<string, readonly string[]>>;
  /** For the host: people who ask for a seat. */
  readonly claims: readonly {
    readonly person: string;
    readonly name: string;
    readonly seat: string;
    readonly seatName: string;
  }[];
  /** A seat that the host gave to another browser, and that this one may ask to have back. */
  readonly lostSeat?: SeatName;
  /** For a stand-in: a race that they start now would not count towards the series. */
  readonly uncounted?: true;
  /** For the host: the plan of the last series, while the room is back to single races. */
  readonly lastPlan?: SeriesPlan;
}

/** What fixes a race's dice. The secret is shown once the race is over. */
export interface DiceCommitment {
  readonly seedHash: string;
  readonly salts: readonly string[];
  readonly secret?: string;
}

export interface RaceSync {
  readonly race: number;
  readonly setup: RaceSetup;
  /** Fetch the track from `api/tracks/ID`. */
  readonly trackId: string;
  readonly dice: DiceCommitment;
  /** The number of the first of `steps`. */
  readonly from: number;
  readonly steps: readonly (readonly RaceEvent[])[];
}

/** A line of chat, or a reaction. */
export interface Remark {
  readonly person: string;
  readonly name: string;
  readonly text: string;
}

export interface ChatLine extends Remark {
  /** Rises with each line in the room. */
  readonly n: number;
}

/** What the server sends, by message type. */
export interface Messages {
  you: You;
  /** The answer to `sync`, followed by `clocks`. Ask on joining, when the room's `race` changes, and on a gap. */
  race: RaceSync;
  /** A step of the room's current race: its number, from 0, and its events. */
  step: readonly [number, readonly RaceEvent[]];
  /** A new prompt has the room's whole clock. When that is not so, this gives the milliseconds left, by car. */
  clocks: Readonly<Record<number, number>>;
  /** What is left of a car's plan after the server has played from it or dropped it. */
  planned: { readonly car: number; readonly moves: readonly PlannedMove[] };
  /** A `move` that changed nothing. */
  refused: Refusal;
  /** A notice, in English. */
  notice: string;
  /** The same notice, for a page to put into its own words. */
  'coded-notice': Notice;
  /** New lines. On joining, and when someone is removed, the recent ones, to replace what the page has. */
  chat: { readonly lines: readonly ChatLine[]; readonly recent?: true };
  reaction: Remark;
  /** The address that friends use has changed, so ask `api/site` again. */
  site: undefined;
  /** Shows that the connection is alive. */
  beat: undefined;
  /** Sent before the server ends a connection for good. After any other close, join again. */
  closed: Refusal<'removed' | 'deleted' | 'no-spectators' | 'not-found' | 'damaged'>;
}
