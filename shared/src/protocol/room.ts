import type { BotLevel } from '../bots/roster/levels';
import type { BotDriven } from '../engine/classification';
import type { Colour, RuleOption } from '../engine/setup';
import type { CarModel, DriverGrade } from '../games/delta/tables/cars';
import type { Build } from '../garage/build';
import type { Series } from '../series/series';
import type { GameId, TrackCard } from '../track/track';
import { decode, field, type ShapeOf } from './encoding';

export const NAME_LENGTH = 24;
export const CHAT_LENGTH = 300;
/** How many lines a room keeps. */
export const CHAT_LINES = 100;
export const PASSWORD_LENGTH = 100;
export const MAX_LAPS = 10;
export const CLOCKS = [15, 30, 60, 0] as const;
export const REACTIONS = ['👏', '😂', '😱', '🔥', '💥', '🏁'] as const;

/** Vector's driving aids, from least to most. */
export const HELP_LEVELS = ['none', 'stopping', 'crashes'] as const;
export type Help = (typeof HELP_LEVELS)[number];

export interface Settings {
  readonly game: GameId;
  /** A built-in track's name, or the id of an uploaded one. */
  readonly track: string;
  readonly laps: number;
  /** Those that the game does not have are kept, and ignored. */
  readonly options: readonly RuleOption[];
  /** Seconds for a decision; 0 is no clock. `auto` is 30, or none when all the players share one device. */
  readonly clock: (typeof CLOCKS)[number] | 'auto';
  readonly seats: number;
  /** Whether each player chooses a car and a driver in Delta. */
  readonly ownCars: boolean;
  /** Whether the cars that they choose are made a match for each other. */
  readonly balanced: boolean;
  readonly mostHelp: Help;
  /** Nobody new may come in. */
  readonly locked: boolean;
  readonly spectators: boolean;
  readonly spectatorChat: boolean;
  /** Shown under "Watch live" on the home page. */
  readonly listed: boolean;
}

/** Why a bot is driving a player's car. */
export type Autopilot = '' | 'away' | 'timeouts' | 'host';

/** Why a race is standing still: the host paused it, all its players are away, or the database refuses writes. */
export type Hold = '' | 'paused' | 'empty' | 'storage';

// These tables are the one declaration of a room's shape. The page's types, the Colyseus state and the public part of
// the stored record all come from them.

const PERSON_FIELDS = {
  id: field.string(),
  name: field.string(),
  online: field.boolean(),
  /** False for someone who has only the watch link. */
  mayPlay: field.boolean(),
};

const SEAT_FIELDS = {
  id: field.string(),
  /** A person's id; empty for a bot. */
  owner: field.string(),
  bot: field.string<BotLevel | ''>(),
  name: field.string(),
  colour: field.string<Colour>(),
  number: field.number('uint8'),
  model: field.string<CarModel>(),
  grade: field.string<DriverGrade>(),
  /** A custom car, raced in place of `model`. */
  build: field.json<Build | null>(),
  /** A custom car that is kept while a stock one is raced. */
  parked: field.json<Build | null | undefined>(),
  /** The host's help or hindrance, added to every die in Delta. */
  handicap: field.number('int8'),
  help: field.string<Help>(),
  ready: field.boolean(),
  wins: field.number(),
};

const SEAT_VIEW_FIELDS = {
  ...SEAT_FIELDS,
  autopilot: field.string<Autopilot>(),
  /** While the race waits for this disconnected player, the server time at which their grace ends; otherwise 0. */
  graceUntil: field.number('float64'),
};

export const ROOM_FIELDS = {
  status: field.string<'lobby' | 'racing' | 'results'>(),
  /** The host, or whoever stands in for them. */
  host: field.string(),
  /** The host, while somebody stands in for them; otherwise empty. */
  awayHost: field.string(),
  settings: field.json<Settings>(),
  track: field.json<TrackCard>(),
  hasPassword: field.boolean(),
  /** The clock in force, in seconds; 0 is none. */
  clock: field.number('uint8'),
  hold: field.string<Hold>(),
  /** The host, everyone with a seat, and the first few dozen spectators. */
  people: field.list(PERSON_FIELDS),
  watching: field.number(),
  seats: field.list(SEAT_VIEW_FIELDS),
  /** The number, from 1, of the race under way or last run; 0 before the first. */
  race: field.number(),
  /** That race's seat ids, by car. */
  field: field.json<readonly string[]>(),
  /** Seats that were given up with results or a custom car on them. Each is its owner's again when they sit. */
  vacated: field.json<readonly SeatName[]>(),
  /** Once that race is over, the players' cars that a bot finished. */
  botDriven: field.json<BotDriven>(),
  /** The hash of the next race's secret seed. A player's browser answers it with a `salt` command. */
  nextSeedHash: field.string(),
  /** A championship, knockout or campaign. While there is one, `track` and the laps follow its calendar. */
  series: field.json<Series | undefined>(),
};

/** A browser in the room. */
export type Person = ShapeOf<typeof PERSON_FIELDS>;
/** A place in the races. A person who shares a screen has several. */
export type Seat = ShapeOf<typeof SEAT_FIELDS>;
export type SeatName = Pick<Seat, 'id' | 'owner' | 'name'>;
export type SeatView = ShapeOf<typeof SEAT_VIEW_FIELDS>;
/** What everyone in the room sees. It holds no secret. */
export type RoomView = ShapeOf<typeof ROOM_FIELDS>;

/** Reads the Colyseus state, as its `toJSON()` gives it. */
export const readRoom = (state: object): RoomView => decode(ROOM_FIELDS, state);
