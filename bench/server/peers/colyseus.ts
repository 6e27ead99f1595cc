import assert from 'node:assert/strict';
import { Client, type Room } from '@colyseus/sdk';
import { CLIENTS, type Script } from '../script';
import { ScriptedTable } from './scripted-table';

class ColyseusTable extends ScriptedTable {
  private readonly rooms: Room[] = [];

  async open(url: string): Promise<this> {
    const { setup, seed } = this.script;
    for (let index = 0; index < CLIENTS; index++) {
      const client = new Client(url);
      const room = await (index ? client.joinById(this.rooms[0]!.roomId) : client.create('vector', { setup, seed }));
      room.reconnection.enabled = false;
      room.onStateChange(({ moves }) => this.saw(index, moves));
      this.rooms.push(room);
      this.saw(index, 0);
    }
    return this;
  }

  protected sendChoice(car: number, choice: string): void {
    this.rooms[car]!.send('move', choice);
  }

  protected checkClient(client: number): void {
    const { ended, cars } = this.rooms[client]!.state.toJSON();
    const where = cars.map(({ x, y, vx, vy, gates }: Record<string, number>) => [[x, y], [vx, vy], gates]);
    assert.equal(JSON.stringify([ended, where]), this.script.outcome);
  }

  close(): void {
    for (const room of this.rooms) room.connection.close();
  }
}

export const openTable = (url: string, script: Script): Promise<ScriptedTable> => new ColyseusTable(script).open(url);
