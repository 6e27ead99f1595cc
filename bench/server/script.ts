import { playOut } from '@hairpin/shared/bots/play-out';
import { COLOURS, RULES_VERSION } from '@hairpin/shared/engine/setup';
import { RaceLog } from '@hairpin/shared/games/log';
import type { VectorRace, VectorSetup } from '@hairpin/shared/games/vector/state';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';

export const PLAYERS = 4;
export const CLIENTS = 6;
const TRACK_ID = BUILT_IN[0]!.id;
export const TRACK = builtInTrack(TRACK_ID)!;

/** A whole legal race, worked out beforehand so that choosing moves costs the driver nothing. */
export interface Script {
  readonly setup: VectorSetup;
  readonly seed: string;
  readonly moves: readonly { readonly car: number; readonly choice: string }[];
  /** As `outcomeOf` gives it. */
  readonly outcome: string;
}

/** Where each car is, in the order drawn by lot, which a server with its own dice draws differently. */
export const outcomeOf = ({ order, cars, ended }: Pick<VectorRace, 'order' | 'cars' | 'ended'>): string =>
  JSON.stringify([ended, order.map((car) => [cars[car]!.at, cars[car]!.speed, cars[car]!.gates])]);

export function writeScript(seed: string, laps: number): Script {
  const entrants = COLOURS.slice(0, PLAYERS).map((colour, car) => ({ name: `Car ${car}`, colour, number: car + 1 }));
  const setup: VectorSetup = { game: 'vector', rulesVersion: RULES_VERSION, laps, options: [], entrants };
  const { steps } = playOut(setup, TRACK, Array(PLAYERS).fill('normal'), seed);
  const moves = steps.flatMap(({ intent }) => (intent.type === 'choose' ? [intent] : []));
  const { race } = new RaceLog(
    setup,
    TRACK,
    steps.map(({ events }) => events),
  );
  return { setup, seed, moves, outcome: outcomeOf(race as VectorRace) };
}
