import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import type { Point } from '@hairpin/shared/geometry/point';
import type { Help } from '@hairpin/shared/protocol/room';
import type { Track } from '@hairpin/shared/track/track';
import type { Box } from './box';
import type { PendingDecision } from './props';

export interface BoardTheme {
  readonly dark: boolean;
  readonly font: string;
}

/** A canvas context, with what a drawing needs to know about it. Coordinates are in millimetres. */
export interface Pen extends BoardTheme {
  readonly ctx: CanvasRenderingContext2D;
  /** The size of a CSS pixel. */
  readonly px: number;
  /** The part of the board that is being painted. */
  readonly area: Box;
}

/** A picture that is painted into a texture once and kept while the same object is shown. */
export interface Drawing {
  readonly box: Box;
  /** CSS pixels by which it may spill out of its box. */
  readonly spill?: number;
  draw(pen: Pen): void;
}

/** A drawing that moves: its origin is put at a point. */
export interface BoardSprite {
  readonly art: Drawing;
  readonly at: Point;
  readonly angle?: number;
  readonly size?: number;
  /** Scales its length and its breadth apart. */
  readonly stretch?: Point;
  readonly alpha?: number;
  /** It shrinks no further once the board is below this many pixels a millimetre. */
  readonly minScale?: number;
}

/** The animation of one event, or of several that happen together. */
export interface EventAnimation {
  readonly events: number;
  readonly ms: number;
  /** The car that the camera should watch. */
  readonly car?: number;
  /** What the camera shows during the animation, even if it is following another car. */
  readonly closeUp?: CameraTarget;
  /** All the sprites on the board, as `t` runs from 0 to 1. */
  sprites(t: number): BoardSprite[];
}

/** A choice on the board, which is picked by pointing within `reach` of its nearest point. */
export interface HitTarget {
  readonly id: string;
  readonly points: readonly Point[];
  readonly reach: number;
}

/** A decision's choices as they are drawn, below the cars and above them. */
export interface ChoiceOverlay {
  readonly under: readonly Drawing[];
  readonly over: readonly Drawing[];
  readonly targets: readonly HitTarget[];
}

/** What the camera should show. Scales are CSS pixels a millimetre. */
export interface CameraTarget {
  /** Always kept in view. */
  readonly required: Box;
  /** Shown too, as far as `minScale` allows. */
  readonly preferred: Box;
  /** Below this, choices are too small to pick. */
  readonly minScale: number;
  readonly maxScale: number;
}

/** How one game looks. Like the rules, it keeps no state. */
export interface GameScene<R extends Race = Race> {
  /** Millimetres in the unit of the game's points. */
  readonly unit: number;
  backdrop(dark: boolean): string;
  ground(track: Track): Drawing;
  /** What an event leaves on the ground for good. */
  marks(before: R, event: RaceEvent): Drawing[];
  sprites(race: R): BoardSprite[];
  /** The animation of the first of these events, if it has one. */
  animate(before: R, events: readonly RaceEvent[]): EventAnimation | undefined;
  choices(decision: PendingDecision, preview: string | undefined, help: Help): ChoiceOverlay;
  cameraTarget(race: R, car: number): CameraTarget;
}
