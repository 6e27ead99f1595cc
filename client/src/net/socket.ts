import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import type { Request } from '@hairpin/shared/protocol/api';
import type { Command, Move } from '@hairpin/shared/protocol/commands';
import type { Messages, Reply } from '@hairpin/shared/protocol/messages';
import { type RoomView, readRoom } from '@hairpin/shared/protocol/room';
import { type Answer, type ApiClient, OFFLINE } from './api-client';

export type Message = { [T in keyof Messages]: { readonly type: T; readonly body: Messages[T] } }[keyof Messages];

export interface SocketListener {
  room(view: RoomView): void;
  message(message: Message): void;
  dropped(): void;
}

/** One connection to a room. Nothing is queued on it: once it drops, whatever was on its way is gone. */
export interface RoomSocket {
  listen(listener: SocketListener): void;
  move(move: Move): void;
  /** Answers `OFFLINE` if the socket drops or the time runs out. */
  request(command: Command, timeout: number): Promise<Reply>;
  /** The listener hears nothing more. */
  close(): void;
}

const JOIN_TIMEOUT_MS = 8000;

/** Asks to join a room, and opens the socket that the server reserves. `raw` is the Colyseus SDK's own handle on it. */
export async function openSocket(
  api: ApiClient,
  request: Request<'join'>,
): Promise<Answer<RoomSocket & { readonly raw: Room }>> {
  const answer = await api.post('join', request, JOIN_TIMEOUT_MS);
  if (!answer.ok) return answer;
  const joining = new Client(api.urlOf('.')).consumeSeatReservation(answer.reservation as SeatReservation);
  const room = await new Promise<Room | undefined>((resolve, reject) => {
    const timer = setTimeout(resolve, JOIN_TIMEOUT_MS);
    joining.then(resolve, reject).finally(() => clearTimeout(timer));
  }).catch(() => undefined);
  if (!room) {
    joining.then((late) => late.connection.close()).catch(() => {});
    return OFFLINE;
  }
  // The SDK's own reconnection would send old moves again, and does not outlast a restart.
  room.reconnection.enabled = false;
  return {
    ok: true,
    raw: room,
    listen(listener) {
      room.onStateChange((state) => listener.room(readRoom((state as { toJSON(): object }).toJSON())));
      room.onMessage('*', (type, body) => listener.message({ type, body } as Message));
      room.onLeave(listener.dropped);
    },
    move: (move) => room.send('move', move),
    request: (command, timeout) => room.request<Command, Reply>('do', command, { timeout }).catch(() => OFFLINE),
    close() {
      room.removeAllListeners();
      room.connection.close();
    },
  };
}
