import { Client, type SeatReservation } from '@colyseus/sdk';
import type { Request } from '@hairpin/shared/protocol/api';
import type { Command, Move } from '@hairpin/shared/protocol/commands';
import type { Messages, Reply } from '@hairpin/shared/protocol/messages';
import { type RoomView, readRoom } from '@hairpin/shared/protocol/room';
import { urlOf } from '../browser/router';
import { post } from './api';
import { type Answer, OFFLINE } from './api-client';
import { pageVersion } from './version';

export type Message = { [T in keyof Messages]: { readonly type: T; readonly body: Messages[T] } }[keyof Messages];

export interface Listener {
  room(view: RoomView): void;
  message(message: Message): void;
  dropped(): void;
}

/** One stay in a room. Nothing is queued on it: once it drops, whatever was on its way is gone. */
export interface Socket {
  listen(listener: Listener): void;
  move(move: Move): void;
  /** Answers `OFFLINE` if the socket drops or the time runs out. */
  ask(command: Command, patience: number): Promise<Reply>;
  /** The listener hears nothing more. */
  close(): void;
}

export type Dial = (request: Request<'join'>) => Promise<Answer<Socket>>;

const JOIN_PATIENCE_MS = 8000;

export const dial: Dial = async (request) => {
  const answer = await post('join', { ...request, page: pageVersion() }, JOIN_PATIENCE_MS);
  if (!answer.ok) return answer;
  const joining = new Client(urlOf('.')).consumeSeatReservation(answer.reservation as SeatReservation);
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, JOIN_PATIENCE_MS));
  const room = await Promise.race([joining, tooLate]).catch(() => undefined);
  if (!room) {
    joining.then((late) => late.connection.close()).catch(() => {});
    return OFFLINE;
  }
  // The SDK's own reconnection would send old moves again, and does not outlast a restart.
  room.reconnection.enabled = false;
  return {
    ok: true,
    listen(listener) {
      room.onStateChange((state) => listener.room(readRoom((state as { toJSON(): object }).toJSON())));
      room.onMessage('*', (type, body) => listener.message({ type, body } as Message));
      room.onLeave(listener.dropped);
    },
    move: (move) => room.send('move', move),
    ask: (command, timeout) => room.request<Command, Reply>('do', command, { timeout }).catch(() => OFFLINE),
    close() {
      room.removeAllListeners();
      room.connection.close();
    },
  };
};
