// Only `npm run bench` installs the peers, and types are checked without them. So the few calls that are used are
// declared here, for the versions in bench/package.json. These stand even once the packages are installed.

declare module 'boardgame.io' {
  import type { INVALID_MOVE } from 'boardgame.io/core';

  interface Context<State> {
    readonly G: State;
  }

  /** Clients choose a move's arguments and the setup data, so the game says what it takes them to be. */
  type Move<State> = (context: Context<State> & { playerID: string }, ...args: never[]) => State | typeof INVALID_MOVE;

  export interface Game<State> {
    name: string;
    setup: (context: object, setupData: never) => State;
    moves: Record<string, Move<State>>;
    turn: { maxMoves: number; order: Record<'first' | 'next', (context: Context<State>) => number> };
    endIf: (context: Context<State>) => unknown;
  }
}

declare module 'boardgame.io/core' {
  export const INVALID_MOVE: 'INVALID_MOVE';
}

declare module 'boardgame.io/server' {
  import type { Server as HttpServer } from 'node:http';
  import type { Game } from 'boardgame.io';

  export const Origins: { readonly LOCALHOST: RegExp };
  export function Server<State>(options: { games: Game<State>[]; origins: RegExp }): {
    run(config: { port: number }): Promise<{ appServer: HttpServer }>;
  };
}

declare module 'boardgame.io/client' {
  export class LobbyClient {
    constructor(options: { server: string });
    createMatch(game: string, body: { numPlayers: number; setupData: unknown }): Promise<{ matchID: string }>;
    joinMatch(
      game: string,
      matchID: string,
      body: { playerID: string; playerName: string },
    ): Promise<{ playerCredentials: string }>;
  }
}

declare module 'immer' {
  export function original<T>(draft: T): T | undefined;
}

declare module 'socket.io-client' {
  export interface Socket {
    on(event: string, listener: (...args: never[]) => void): this;
    once(event: string, listener: (...args: never[]) => void): this;
    emit(event: string, ...args: unknown[]): this;
    close(): this;
  }

  export function io(url: string, options: { transports: string[]; forceNew: boolean; reconnection: boolean }): Socket;
}
