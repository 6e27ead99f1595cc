import * as z from 'zod/mini';
import { BOT_LEVELS } from '../bots/roster/levels';
import { MAX_PLAN } from '../engine/planning';
import { COLOURS, RULE_OPTIONS } from '../engine/setup';
import { CAR_MODELS, DRIVER_GRADES } from '../games/delta/tables/cars';
import { MAX_ENTRANTS } from '../series/series';
import { GAMES } from '../track/track';
import { car, command, count, id, line, name, password, whole } from './fields';
import { CHAT_LENGTH, CLOCKS, HELP_LEVELS, MAX_LAPS, REACTIONS } from './room';
import { SERIES_HOST_COMMANDS, SERIES_OPEN_COMMANDS } from './series';

// Pages import only the types from here, which keeps zod out of their download.

const choice = z.string().check(z.maxLength(64));

/** Sent as `move`: the car, the race's serial, and a choice's id. It is answered by its step, or by `refused`. */
export const moveSchema = z.tuple([car, count, choice]);
export type Move = z.infer<typeof moveSchema>;

const settings = z.partial(
  z.strictObject({
    game: z.enum(GAMES),
    track: id,
    laps: whole(1, MAX_LAPS),
    options: z.array(z.enum(RULE_OPTIONS)).check(z.maxLength(RULE_OPTIONS.length)),
    clock: z.literal([...CLOCKS, 'auto']),
    seats: whole(1, MAX_ENTRANTS),
    ownCars: z.boolean(),
    balanced: z.boolean(),
    mostHelp: z.enum(HELP_LEVELS),
    locked: z.boolean(),
    spectators: z.boolean(),
    spectatorChat: z.boolean(),
    listed: z.boolean(),
  }),
);

const seatChange = z.partial(
  z.strictObject({
    name,
    colour: z.enum(COLOURS),
    number: whole(1, 99),
    model: z.enum(CAR_MODELS),
    grade: z.enum(DRIVER_GRADES),
    help: z.enum(HELP_LEVELS),
    ready: z.boolean(),
    bot: z.enum(BOT_LEVELS),
  }),
);

export const HOST_COMMANDS = [
  command('settings', { change: settings }),
  /** An empty password removes it. */
  command('password', { password }),
  command('add-bot', { level: z.enum(BOT_LEVELS) }),
  /** Their browser stays out. */
  command('remove', { person: id }),
  command('replace-links', {}),
  command('hand-over', { person: id }),
  command('answer-claim', { person: id, approve: z.boolean() }),
  command('delete-room', {}),
  /** From the lobby, or straight from the results for a rematch. The seats in `sitOut` miss this one race. */
  command('start', { sitOut: z.optional(z.array(id).check(z.maxLength(MAX_ENTRANTS))) }),
  /** From the results. */
  command('to-lobby', {}),
  command('pause', { on: z.boolean() }),
  command('abandon', {}),
  /** Once there is a winner: end on current positions. */
  command('call', {}),
  /** Hands a player's car to a bot until they take it back. */
  command('autopilot', { seat: id }),
  ...SERIES_HOST_COMMANDS,
] as const;

/** Those of the host's commands that keep play going. A stand-in has no others. */
export const STAND_IN_COMMANDS: readonly Command['type'][] = ['start', 'pause', 'autopilot'];

const OPEN_COMMANDS = [
  /** Also renames the person's own seat. */
  command('rename', { name }),
  /** Takes a seat: the one that this person gave up, if they did. With a name, adds another player on this device. */
  command('sit', { name: z.optional(name) }),
  /** Gives up a seat between races. The host may free any seat, a bot's included. */
  command('stand', { seat: id }),
  /** One's own seat; the host may also change a bot's. */
  command('edit-seat', { seat: id, change: seatChange }),
  /** Retires this person's cars and gives up their seats. */
  command('leave', {}),
  /** Answered with a single-use `pass`, which `join` takes from another device. */
  command('move-seat', { seat: id }),
  /** Asks the host for a seat whose key was lost, held or vacated. */
  command('claim', { seat: id }),
  command('salt', { seedHash: id, salt: id }),
  command('retire', { car }),
  command('take-back', { seat: id }),
  /** Once only bots are running: play the rest out at once. For the host and the race's players. */
  command('skip', {}),
  /** Replaces the car's plan; an empty one cancels it. */
  command('plan', { car, moves: z.array(z.object({ choice, from: choice })).check(z.maxLength(MAX_PLAN)) }),
  command('orders', { seat: id, orders: z.array(id).check(z.maxLength(16)) }),
  command('chat', { text: line(CHAT_LENGTH) }),
  command('react', { reaction: z.enum(REACTIONS) }),
  /** Asks for a `race` message, having the first `have` steps of race number `race`. */
  command('sync', { race: count, have: count }),
  /** Answered with a `Look`, for programs that do not run the rules. */
  command('look', {}),
  /** Does nothing. Its answer shows that the connection is alive. */
  command('ping', {}),
  ...SERIES_OPEN_COMMANDS,
] as const;

/** Sent as the request `do`, and answered with a `Reply`. */
export const commandSchema = z.discriminatedUnion('type', [...HOST_COMMANDS, ...OPEN_COMMANDS]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
