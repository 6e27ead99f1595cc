import { OFFLINE } from '../api-client';

/** Lets promises settle, and the fake clock run on. */
export const elapse = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

export const refusal = (code) => ({ ok: false, code, key: code, reason: `Refused: ${code}` });

/** A `RoomSocket` whose other end is the test. */
export class FakeSocket {
  ok = true;
  closed = false;
  moves = [];
  /** Each has the `command`, and a function to `reply` with. */
  requests = [];
  private listener;

  listen(listener) {
    this.listener = listener;
  }

  move(move) {
    this.moves.push(move);
  }

  request(command, timeout) {
    return new Promise((reply) => {
      this.requests.push({ command, reply });
      setTimeout(reply, timeout, OFFLINE);
    });
  }

  close() {
    this.closed = true;
    this.listener = undefined;
    for (const { reply } of this.requests) reply(OFFLINE);
  }

  // The rest is the server's side.

  commands(type) {
    return this.requests.map(({ command }) => command).filter((command) => command.type === type);
  }

  show(room = {}) {
    this.listener?.room({ status: 'lobby', race: 0, seats: [], ...room });
  }

  send(type, body) {
    this.listener?.message({ type, body });
  }

  drop() {
    this.listener?.dropped();
  }
}

/** Answers attempts to join, on Jest's fake clock and with no jitter. Make one for each test. */
export class FakeServer {
  /** What each attempt is answered with, or a promise of that. Nothing lets it in. */
  answer;
  /** When each was made, from 0, and with what credentials. */
  attempts = [];
  /** The latest. */
  socket;

  constructor() {
    jest.useFakeTimers({ now: 0 });
    jest.spyOn(Math, 'random').mockReturnValue(0.5);
  }

  connect = async (credentials) => {
    this.attempts.push({ at: Date.now(), ...credentials });
    if (this.answer) return this.answer;
    this.socket = new FakeSocket();
    return this.socket;
  };
}
