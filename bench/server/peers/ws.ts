import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { CLIENTS, type Script } from '../script';
import { ScriptedTable } from './scripted-table';

class RelayTable extends ScriptedTable {
  private readonly clients: { readonly socket: WebSocket; readonly heard: string[] }[] = [];

  async open(url: string): Promise<this> {
    const address = `${url.replace('http', 'ws')}/${randomUUID()}`;
    for (let index = 0; index < CLIENTS; index++) {
      const socket = new WebSocket(address);
      const heard: string[] = [];
      this.clients.push({ socket, heard });
      socket.on('message', (message) => this.saw(index, heard.push(String(message))));
      await once(socket, 'open');
      this.saw(index, 0);
    }
    return this;
  }

  protected sendChoice(car: number, choice: string): void {
    this.clients[car]!.socket.send(`${car}:${choice}`);
  }

  protected checkClient(client: number): void {
    const sent = this.script.moves.map(({ car, choice }) => `${car}:${choice}`);
    assert.deepEqual(this.clients[client]!.heard, sent);
  }

  close(): void {
    for (const { socket } of this.clients) socket.close();
  }
}

export const openTable = (url: string, script: Script): Promise<ScriptedTable> => new RelayTable(script).open(url);
