import { type PlayedRace, playOut } from '@hairpin/shared/bots/play-out';
import type { Dice } from '@hairpin/shared/dice/dice';
import { COLOURS, RULES_VERSION, type RuleOption } from '@hairpin/shared/engine/setup';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import type { Machine } from '@hairpin/shared/games/delta/tables/cars';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import type { Lap } from './fit';

/** The built-in tracks that suit Delta. The first five are a new series' calendar. */
export const TRACKS = BUILT_IN.map(({ id }) => id).filter((id) => builtInTrack(id)!.games.includes('delta'));

export const trackFor = (race: number): string => TRACKS[race % TRACKS.length]!;

export interface Run {
  readonly count: number;
  readonly options: RuleOption[];
  readonly seed: string;
}

export const anyOf = <T>(items: readonly T[], dice: Dice): T => items[dice.roll(items.length) - 1]!;

/** One lap between normal bots. */
export function race(machines: readonly Machine[], track: string, options: RuleOption[], seed: string): PlayedRace {
  const entrants = machines.map((machine, i) => ({ name: `Car ${i}`, colour: COLOURS[i]!, number: i + 1, ...machine }));
  const setup = { game: 'delta', rulesVersion: RULES_VERSION, laps: 1, options, entrants } as const;
  const levels = machines.map(() => 'normal' as const);
  return playOut(setup, builtInTrack(track)!, levels, seed);
}

/** A car that does not finish is charged this much more than the whole race took. */
const OUT = 1.25;

/** Each car's time in turns, counting a sub-phase as a sixth. */
function lapTimes({ steps, race }: PlayedRace): number[] {
  const times: number[] = [];
  let [turns, phases] = [-1, 0];
  for (const event of steps.flatMap(({ events }) => events)) {
    if (event.type === 'turn') [turns, phases] = [turns + 1, 0];
    if (event.type === 'phase') phases++;
    if (event.type === 'placed') times[event.car] = turns + phases / 6;
  }
  return race.cars.map((_, car) => times[car] ?? (turns + 1) * OUT);
}

/** Each car's lap, with its own factors and those of the race. */
export function lapsOf(played: PlayedRace, track: string, factors: readonly Lap['factors'][]): Lap[] {
  const { slots } = played.race as DeltaRace;
  return lapTimes(played).map((time, car) => ({ time, factors: { track, slot: slots[car]!, ...factors[car] } }));
}
