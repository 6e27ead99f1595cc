import { playOut } from '@hairpin/shared/bots/play-out';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import type { RaceEvent, RaceSetup } from '@hairpin/shared/games/types';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import type { GameId, Track } from '@hairpin/shared/track/track';

export interface RaceWanted {
  readonly game: GameId;
  readonly seed: string;
}

export interface RaceRun {
  readonly setup: RaceSetup;
  readonly track: Track;
  readonly steps: readonly (readonly RaceEvent[])[];
}

const ENTRANTS = [
  { name: 'Red', colour: 'red', number: 1, ...stockMachine('m3') },
  { name: 'Blue', colour: 'blue', number: 2, ...stockMachine('hellcat') },
  { name: 'Yellow', colour: 'yellow', number: 3, ...stockMachine('toyota86') },
  { name: 'Green', colour: 'green', number: 4, ...stockMachine('m3') },
] as const;

// A worker, because bots study the track before they drive, and the page must not stall meanwhile.
addEventListener('message', ({ data: { game, seed } }: MessageEvent<RaceWanted>) => {
  const track = builtInTrack(BUILT_IN[0]!.id)!;
  const setup: RaceSetup = { game, rulesVersion: RULES_VERSION, laps: 1, options: [], entrants: ENTRANTS };
  const levels = ENTRANTS.map((): BotLevel => 'normal');
  const steps = playOut(setup, track, levels, seed).steps.map(({ events }) => events);
  postMessage({ setup, track, steps } satisfies RaceRun);
});
