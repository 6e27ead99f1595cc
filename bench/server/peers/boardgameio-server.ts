import type { AddressInfo } from 'node:net';
import type { VectorRace } from '@hairpin/shared/games/vector/state';
import type { Game } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { Origins, Server } from 'boardgame.io/server';
import { original } from 'immer';
import { TRACK } from '../script';
import { announce, begin, type Opening, play } from './referee';

/** The track stays out of the state, which is sent whole with every move. */
type State = Omit<VectorRace, 'track'>;
const stateOf = ({ track: _, ...state }: VectorRace): State => state;
const mover = ({ G }: { G: State }): number => G.queue.find((car) => G.cars[car]!.status === 'running') ?? 0;

const vector: Game<State> = {
  name: 'vector',
  setup: (_, opening: Opening) => stateOf(begin(opening)),
  moves: {
    choose({ G, playerID }, choice: string) {
      // Reading through Immer's draft would make the rules dearer here than elsewhere.
      const race = play({ ...original(G)!, track: TRACK }, Number(playerID), choice);
      return race ? stateOf(race) : INVALID_MOVE;
    },
  },
  turn: { maxMoves: 1, order: { first: mover, next: mover } },
  endIf: ({ G }) => G.ended ?? undefined,
};

void Server({ games: [vector], origins: Origins.LOCALHOST })
  .run({ port: 0 })
  .then(({ appServer }) => announce((appServer.address() as AddressInfo).port));
