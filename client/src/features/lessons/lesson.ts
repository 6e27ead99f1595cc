import type { Entrant } from '@hairpin/shared/engine/setup';
import type { Point } from '@hairpin/shared/geometry/point';
import type { Practice, Scenario } from '@hairpin/shared/practice/practice';
import type { lessonText } from '@hairpin/shared/text/en/study/lessons';
import type { SourcesOf } from '@hairpin/shared/text/messages';
import { compileTrack } from '@hairpin/shared/track/compile/compile';
import type { Track } from '@hairpin/shared/track/track';
import type { BoardLine } from '../../board/scene/props';

type TipOf<Key> = Key extends `${infer Id}.title` ? Id : never;

/** Each has a title and a text in the catalogue. */
export type Tip = TipOf<keyof SourcesOf<typeof lessonText>>;

/** What the coach says now. */
export interface Advice {
  readonly tip: Tip;
  /** A good choice, and how it is marked on the board. */
  readonly hint?: { readonly choice: string; readonly words?: string; readonly line?: BoardLine } | undefined;
  /** The way out of a dead end: how many choices to keep. */
  readonly backTo?: number;
}

/** Nothing is scripted. The coach looks at the race as it stands, so the player may do anything that the rules allow. */
export interface Lesson {
  scenario(player: Entrant, seed: string): Scenario;
  advise(practice: Practice): Advice;
  /** The closing words, for a player who has finished. */
  farewell(practice: Practice): string;
}

export const schoolTrack = (name: string, width: number, points: readonly Point[]): Track =>
  compileTrack({
    format: 'hairpin-track',
    version: 1,
    name,
    shape: { kind: 'line', points, width, closed: false, smooth: false },
  });
