import type { PlannedMove } from '@hairpin/shared/engine/planning';
import type { RaceSetup, Step } from '@hairpin/shared/games/types';
import type { PastRace } from '@hairpin/shared/protocol/api';
import type { ChatLine } from '@hairpin/shared/protocol/messages';
import type { Notice } from '@hairpin/shared/protocol/notice';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import type { SeriesPlan } from '@hairpin/shared/series/series';

// These are stored as JSON, so a change to one of them needs a migration, unless it only adds an optional field.

export interface RoomRecord extends Pick<RoomView, 'status' | 'settings' | 'track' | 'race' | 'field' | 'series'> {
  readonly playLink: string;
  readonly watchLink: string;
  readonly host: string;
  /** When the host's last connection closed; 0 if they were here when the room was last written. */
  readonly hostLeftAt: number;
  /** Empty when there is no password. */
  readonly passwordHash: string;
  readonly seats: readonly Seat[];
  /** Seats that people have given up, the oldest first. Each is its owner's again when they sit. */
  readonly vacated?: readonly Seat[];
  readonly paused: boolean;
  readonly nextSecret: string;
  /** By person, for the next race. */
  readonly salts: Readonly<Record<string, string>>;
  /** By seat: the cars that a bot keeps until their players take them back. */
  readonly autopilot: Readonly<Record<string, 'timeouts' | 'host'>>;
  /** By seat. */
  readonly orders: Readonly<Record<string, readonly string[]>>;
  /** By person: the seat that they ask the host for. */
  readonly claims: Readonly<Record<string, string>>;
  /** The plan of the series that the room last had. */
  readonly lastPlan?: SeriesPlan;
  /** Set if the latest race is left out of the series, because only strangers to the host were there for it. */
  readonly uncounted?: boolean;
}

/** A browser that has been let in. */
export interface Member {
  readonly id: string;
  readonly name: string;
  readonly mayPlay: boolean;
  readonly removed?: true;
  /** Set if they came in by the invite while the host was away, until the host is back. */
  readonly unseen?: true;
  /** A seat of theirs that the host gave to another browser. They may ask for it back at any time. */
  readonly lost?: string;
  /** Something that happened while they were away, to tell them when they are back. */
  readonly notice?: Notice;
}

export interface RaceRecord {
  readonly number: number;
  readonly setup: RaceSetup;
  readonly trackId: string;
  readonly secret: string;
  readonly salts: readonly string[];
}

export interface StepRecord extends Step {
  readonly race: number;
  readonly n: number;
  /** The dice's position after the step. */
  readonly dice: number;
  /** A bit for each car that then has a prompt, so that "my turn" needs no loading of the race. */
  readonly waiting: number;
}

/** The moves that a car has queued. None cancels its plan. */
export interface PlanRecord {
  readonly race: number;
  readonly car: number;
  readonly moves: readonly PlannedMove[];
}

/** A single-use link's power: to take a seat or, with no seat, to become the host. */
export interface Pass {
  readonly hash: string;
  readonly seat: string;
  /** Whose seat it was when the pass was made. */
  readonly owner: string;
  readonly expiresAt: number;
}

/** What one action writes. It lands whole or not at all. */
export interface Change {
  readonly room?: RoomRecord;
  readonly members?: readonly Member[];
  readonly forget?: readonly string[];
  /** Set when `room` has new links. */
  readonly newLinks?: true;
  readonly race?: RaceRecord;
  readonly step?: StepRecord;
  readonly plans?: readonly PlanRecord[];
  readonly chat?: ChatLine;
  readonly result?: PastRace;
  readonly pass?: Pass;
  readonly usedPass?: string;
  readonly deleted?: true;
}

/** The right to write a room. It is lost when any process loads the room again. */
export interface Lease {
  readonly id: string;
  readonly epoch: number;
}
