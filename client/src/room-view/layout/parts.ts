import type { Seat } from '@hairpin/shared/protocol/room';
import { createContext, type FunctionComponent } from 'preact';
import type { Session } from '../../net/session';

// Features do not import each other, so app/ hands each the components that it needs from another.

export type RoomPart = FunctionComponent<{ readonly session: Session }>;

export interface SeatDialogProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** The garage opens from a seat's dialog, which is too deep in the page to reach by props. */
export const GarageContext = createContext<FunctionComponent<SeatDialogProps>>(() => null);
