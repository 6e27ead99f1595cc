import type { BotLevel } from '../bots/roster/levels';
import type { BotDriven } from '../engine/classification';
import type { Colour, RuleOption } from '../engine/setup';
import type { CarModel, DriverGrade } from '../games/delta/tables/cars';
import type { Build } from '../garage/build';
import type { Series } from '../series/series';
import type { GameId } from '../track/track';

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

/** A browser in the room. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly online: boolean;
  /** False for someone who has only the watch link. */
  readonly mayPlay: boolean;
}

/** A place in the races. A person who shares a screen has several. */
export interface Seat {
  readonly id: string;
  /** A person's id; empty for a bot. */
  readonly owner: string;
  readonly bot: BotLevel | '';
  readonly name: string;
  readonly colour: Colour;
  readonly number: number;
  readonly model: CarModel;
  readonly grade: DriverGrade;
  /** A custom car, raced in place of `model`. */
  readonly build: Build | null;
  /** A custom car that is kept while a stock one is raced. */
  readonly parked?: Build | null;
  /** The host's help or hindrance, added to every die in Delta. */
  readonly handicap: number;
  readonly help: Help;
  readonly ready: boolean;
  readonly wins: number;
}

export type SeatName = Pick<Seat, 'id' | 'owner' | 'name'>;

/** Why a bot is driving a player's car. */
export type Autopilot = '' | 'away' | 'timeouts' | 'host';

export interface SeatView extends Seat {
  readonly autopilot: Autopilot;
  /** While the race waits for this disconnected player, the server time at which their grace ends; otherwise 0. */
  readonly graceUntil: number;
}

export interface TrackCard {
  readonly id: string;
  readonly name: string;
  readonly circuit: boolean;
  readonly length: number;
  /** Start places in each game; 0 if the track does not suit it. */
  readonly field: Readonly<Record<GameId, number>>;
}

/** Why a race is standing still: the host paused it, all its players are away, or the database refuses writes. */
export type Hold = '' | 'paused' | 'empty' | 'storage';

/** What everyone in the room sees. It holds no secret. */
export interface RoomView {
  readonly status: 'lobby' | 'racing' | 'results';
  /** The host, or whoever stands in for them. */
  readonly host: string;
  /** The host, while somebody stands in for them; otherwise empty. */
  readonly awayHost: string;
  readonly settings: Settings;
  readonly track: TrackCard;
  readonly hasPassword: boolean;
  /** The clock in force, in seconds; 0 is none. */
  readonly clock: number;
  readonly hold: Hold;
  /** The host, everyone with a seat, and the first few dozen spectators. */
  readonly people: readonly Person[];
  readonly watching: number;
  readonly seats: readonly SeatView[];
  /** Seats that were given up with results or a custom car on them. Each is its owner's again when they sit. */
  readonly vacated: readonly SeatName[];
  /** The number, from 1, of the race under way or last run; 0 before the first. */
  readonly race: number;
  /** That race's seat ids, by car. */
  readonly field: readonly string[];
  /** Once that race is over, the players' cars that a bot finished. */
  readonly botDriven: BotDriven;
  /** The hash of the next race's secret seed. A player's browser answers it with a `salt` command. */
  readonly nextSeedHash: string;
  /** A championship, knockout or campaign. While there is one, `track` and the laps follow its calendar. */
  readonly series?: Series | undefined;
}

type AsText = 'settings' | 'track' | 'field' | 'vacated' | 'botDriven';

/** The Colyseus state as `toJSON()` gives it. What is only ever replaced whole travels as JSON text. */
export interface RoomWire extends Omit<RoomView, AsText | 'people' | 'seats' | 'series'>, Record<AsText, string> {
  /** Empty when there is none. */
  readonly series: string;
  readonly people: Readonly<Record<string, Person>>;
  readonly seats: Readonly<Record<string, Omit<SeatView, 'build' | 'parked'> & Record<'build' | 'parked', string>>>;
}

export const readRoom = (wire: RoomWire): RoomView => ({
  ...wire,
  settings: JSON.parse(wire.settings),
  track: JSON.parse(wire.track),
  field: JSON.parse(wire.field),
  vacated: JSON.parse(wire.vacated),
  botDriven: JSON.parse(wire.botDriven),
  people: Object.values(wire.people),
  seats: Object.values(wire.seats).map((seat) => ({
    ...seat,
    build: JSON.parse(seat.build),
    parked: JSON.parse(seat.parked),
  })),
  series: wire.series ? JSON.parse(wire.series) : undefined,
});
