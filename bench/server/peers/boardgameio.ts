import assert from 'node:assert/strict';
import type { VectorRace } from '@hairpin/shared/games/vector/state';
import { LobbyClient } from 'boardgame.io/client';
import { io, type Socket } from 'socket.io-client';
import { CLIENTS, outcomeOf, PLAYERS, type Script } from '../script';
import { ScriptedTable } from './scripted-table';

interface MatchState {
  readonly G: VectorRace;
  readonly _stateID: number;
}

/** Sends what boardgame.io's own client does, without also running the game as that client would. */
class BoardgameTable extends ScriptedTable {
  private matchID = '';
  private readonly clients: { socket: Socket; credentials?: string; state?: MatchState }[] = [];

  async open(url: string): Promise<this> {
    const lobby = new LobbyClient({ server: url });
    const { setup, seed } = this.script;
    this.matchID = (await lobby.createMatch('vector', { numPlayers: PLAYERS, setupData: { setup, seed } })).matchID;
    for (let index = 0; index < CLIENTS; index++) {
      const playerID = index < PLAYERS ? String(index) : undefined;
      const seat = playerID && (await lobby.joinMatch('vector', this.matchID, { playerID, playerName: playerID }));
      const socket = io(`${url}/vector`, { transports: ['websocket'], forceNew: true, reconnection: false });
      const credentials = seat ? seat.playerCredentials : undefined;
      this.clients.push({ socket, credentials });
      socket.on('update', (_, state: MatchState) => {
        this.clients[index]!.state = state;
        this.saw(index, state._stateID);
      });
      socket.emit('sync', this.matchID, playerID, credentials, PLAYERS);
      await new Promise((synced) => socket.once('sync', synced));
      this.saw(index, 0);
    }
    return this;
  }

  protected sendChoice(car: number, choice: string): void {
    const { socket, credentials } = this.clients[car]!;
    const action = { type: 'MAKE_MOVE', payload: { type: 'choose', args: [choice], playerID: `${car}`, credentials } };
    socket.emit('update', action, this.played, this.matchID, `${car}`);
  }

  protected checkClient(client: number): void {
    assert.equal(outcomeOf(this.clients[client]!.state!.G), this.script.outcome);
  }

  close(): void {
    for (const { socket } of this.clients) socket.close();
  }
}

export const openTable = (url: string, script: Script): Promise<ScriptedTable> => new BoardgameTable(script).open(url);
