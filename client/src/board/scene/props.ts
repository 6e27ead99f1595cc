import type { RaceLog } from '@hairpin/shared/games/log';
import type { Prompt, Race, RaceEvent } from '@hairpin/shared/games/types';
import type { Point } from '@hairpin/shared/geometry/point';
import type { Help } from '@hairpin/shared/protocol/room';

/** The choices to draw. They appear once the board has caught up with `upTo`. */
export interface PendingDecision {
  readonly race: Race;
  readonly prompt: Prompt;
  /** Only the viewer's own choices can be picked. Other people's are drawn faintly. */
  readonly mine: boolean;
  /** Whether `race` is an imagined one, some planned moves ahead. */
  readonly planning?: boolean;
}

/** `action` follows whoever is offered a choice, or else whoever moved last. `free` stays where the user left it. */
export type CameraMode = 'action' | 'track' | 'free' | { readonly car: number };

/** CSS pixels along each side of the board that panels cover. */
export interface Insets {
  readonly top?: number;
  readonly right?: number;
  readonly bottom?: number;
  readonly left?: number;
}

/** Something drawn over the race: a plan, the perfect line, a ghost or a graded move. */
export interface BoardLine {
  /** In the game's own unit: squares in Vector, millimetres in Delta. One point makes a lone mark. */
  readonly points: readonly Point[];
  /** Any CSS colour. */
  readonly colour: string;
  readonly style?: 'solid' | 'dashed' | 'highlight';
  /** Drawn at every point. */
  readonly marks?: 'dot' | 'ring' | 'cross';
  /** Drawn at the last point: a see-through car. */
  readonly ghost?: boolean;
  /** A few characters, written beside the last point. */
  readonly label?: string;
}

export interface BoardProps {
  /** It may grow in place. A different log is a different race. */
  readonly log: RaceLog;
  /** How many steps to show. A few steps forward are animated; any other change is drawn at once. */
  readonly upTo: number;
  /** 2 animates twice as fast. */
  readonly speed?: number;
  readonly decision?: PendingDecision | undefined;
  /** The id of the choice whose outcome is shown. */
  readonly preview?: string | undefined;
  readonly help?: Help;
  /**
   * A pan or zoom suspends following until this changes, so pass `free` after `onCameraFree` to be able to come back.
   */
  readonly camera?: CameraMode;
  readonly insets?: Insets;
  readonly lines?: readonly BoardLine[] | undefined;
  /** False makes the board a picture, which the page scrolls past. */
  readonly interactive?: boolean;
  /** What a screen reader calls the picture. */
  readonly label?: string;
  /** An event starts to animate. Events that are skipped over are not reported. */
  readonly onEvent?: (event: RaceEvent, before: Race) => void;
  /** The board now shows this many whole steps. */
  readonly onShown?: (steps: number) => void;
  /** A mouse has moved onto a choice, or off all of them. */
  readonly onPoint?: (choice: string | undefined) => void;
  /** A click or tap on one of the viewer's own choices. `pointerType` is `mouse`, `touch` or `pen`. */
  readonly onPick?: (choice: string, pointerType: string) => void;
  readonly onCameraFree?: () => void;
}
