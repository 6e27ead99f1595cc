import { randomUUID } from 'node:crypto';
import { chooseFor, precomputeTrack } from '@hairpin/shared/bots/choose';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { prompts } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import type { GetAnswers } from '@hairpin/shared/protocol/api';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { solve } from '@hairpin/shared/solver/solve';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { checkTrack } from '@hairpin/shared/track/compile/check';
import { parseTrackFile } from '@hairpin/shared/track/format/schema';
import { gateDistances } from '@hairpin/shared/track/query/distance';
import { outlinePath } from '@hairpin/shared/track/query/outline';
import { type RoadGrid, roadGridOf } from '@hairpin/shared/track/query/road-grid';
import type { Track } from '@hairpin/shared/track/track';
import { LRUCache } from 'lru-cache';
import type { PackedTrack } from '../store/queries/tracks';
import { cardOf, pack } from './pack-track';

export interface BotJob {
  readonly trackId: string;
  /** Sent only once the worker has said that it lacks it. */
  readonly track?: Track;
  readonly race: Omit<Race, 'track'>;
  readonly car: number;
  readonly level: BotLevel;
}

/** A bot's tables hang on the track object, so keeping the track keeps them. */
const studied = new LRUCache<string, Track>({
  max: 24,
  maxSize: 30_000,
  sizeCalculation: (track) => Math.min(10_000, Math.ceil(track.length) + 1),
});

/** Nothing to do with any race's seed. */
const botRandom = new SeededDice(randomUUID());

/** The work that is too slow for the thread that serves sockets. */
export const jobs = {
  botChoice({ trackId, track: sent, race: rest, car, level }: BotJob): string | undefined {
    const track = studied.get(trackId) ?? sent;
    if (!track) return undefined;
    if (sent) studied.set(trackId, track);
    const race = { ...rest, track } as Race;
    precomputeTrack(race);
    return chooseFor(race, prompts(race).find((prompt) => prompt.car === car)!, level, botRandom);
  },

  checkUpload(text: string): PackedTrack | Refusal {
    try {
      const file = parseTrackFile(text);
      const { track, problems } = checkTrack(file);
      return track && problems.length === 0
        ? pack(file, track)
        : refuse('bad-track', { problem: problems[0]!.message });
    } catch (fault) {
      return refuse('bad-track', { problem: (fault as Error).message });
    }
  },

  roadGrid(track: Track): RoadGrid {
    gateDistances(track, 0);
    return roadGridOf(track);
  },

  catalogue: (): GetAnswers['tracks'] => ({
    tracks: BUILT_IN.map(({ id, difficulty, blurb, laps }) => {
      const track = builtInTrack(id)!;
      return { ...cardOf(id, track), difficulty, blurb, laps, par: solve(track).moves, outline: outlinePath(track) };
    }),
  }),
};

export type Jobs = typeof jobs;
