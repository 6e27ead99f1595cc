import type { PlannedMove } from '@hairpin/shared/engine/planning';
import type { RaceLog } from '@hairpin/shared/games/log';
import type { Help } from '@hairpin/shared/protocol/room';
import type { ComponentChildren } from 'preact';
import type { BoardLine } from '../../board/scene/props';

/** `mine` follows this device's car while it has one in the race, then the action, and shows the whole track at the end. */
export type CameraChoice = 'mine' | 'action' | 'track' | 'free' | number;

/** The moves that this device's cars have queued, by car. */
export interface Plans {
  readonly moves: Readonly<Record<number, readonly PlannedMove[]>>;
  /** A car's standing orders. What they answer is not asked. */
  readonly ordersFor: (car: number) => readonly string[];
  readonly onChange: (car: number, moves: readonly PlannedMove[]) => void;
}

export interface StatusMessage {
  readonly headline: string;
  readonly detail?: string | undefined;
}

export interface RaceViewProps {
  /** It may grow in place. A different log is a different race. */
  readonly log: RaceLog;
  /** How many steps to show. Choices can be made only at the end of the log. */
  readonly upTo: number;
  /** The cars that this device drives. None for someone who watches. */
  readonly cars?: readonly number[];
  /** `serial` is that of the race in which the choice was offered. */
  readonly choose?: (car: number, choice: string, serial: number) => void;
  /** No choice can be made for now: a move is on its way, the race is paused, or the connection is down. */
  readonly locked?: boolean;
  /** Without this, nobody plans ahead. */
  readonly plans?: Plans | undefined;
  /** Vector's driving aid for a car. Stopping distance, unless given. */
  readonly helpFor?: (car: number) => Help;
  /** A few words beside a car's name in the standings, such as "bot". */
  readonly noteFor?: (car: number) => string | undefined;
  /** Shown at the top in place of whose move it is. */
  readonly status?: StatusMessage | undefined;
  /** A choice that a coach recommends, marked on the pad. */
  readonly hint?: string | undefined;
  readonly lines?: readonly BoardLine[] | undefined;
  /** 2 animates twice as fast. */
  readonly speed?: number;
  /** Where the camera starts. By default it follows this device's car, or else the action. */
  readonly initialCamera?: CameraChoice;
  /** Larger, with nothing to press. */
  readonly tv?: boolean;
  /** `controls` take the place of the choices, and the log keeps only its latest entries. */
  readonly replay?: boolean;
  /** One of this device's cars has a decision to make, or none has any more. */
  readonly onAsked?: (car: number | undefined) => void;
  /** The board now shows this many whole steps. */
  readonly onShown?: (steps: number) => void;

  /** In the top bar, after the status: a clock, a menu. */
  readonly bar?: ComponentChildren;
  /** Under the top bar: notices, a lesson's text. */
  readonly notices?: ComponentChildren;
  /** Just above the choices: a replay's controls. */
  readonly controls?: ComponentChildren;
  /** At the side, under the log: chat, a review. */
  readonly side?: ComponentChildren;
  /** How many lines of chat there have been. On a phone, those not yet seen are counted on a button. */
  readonly chatCount?: number;
  /** Round buttons down the edge of the board, after the race view's own. */
  readonly tools?: ComponentChildren;
  /** Over the board, in place of the choices: results. */
  readonly overlay?: ComponentChildren;
}
