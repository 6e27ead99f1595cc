import type { AddressInfo } from 'node:net';
import { type Client, Room, Server } from '@colyseus/core';
import { type SchemaType, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { announce, begin, type Opening, play } from './referee';

Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

const Car = schema({ x: t.number(), y: t.number(), vx: t.number(), vy: t.number(), gates: t.number() }, 'Car');
const State = schema({ moves: t.number(), ended: t.string(), cars: t.array(Car) }, 'State');

/** State in a Schema, changed by a message handler and sent by the stock patch timer. */
class VectorRoom extends Room<{ state: SchemaType<typeof State> }> {
  override onCreate(opening: Opening): void {
    let race = begin(opening);
    this.state = Object.assign(new State(), { moves: 0 });
    this.state.cars.push(...race.cars.map(() => new Car()));
    this.onMessage('move', (client: Client, choice: string) => {
      const next = play(race, this.clients.indexOf(client), choice);
      if (!next) return;
      race = next;
      this.state.moves++;
      this.state.ended = race.ended ?? '';
      race.order.forEach((car, slot) => {
        const { at, speed, gates } = race.cars[car]!;
        Object.assign(this.state.cars[slot]!, { x: at[0], y: at[1], vx: speed[0], vy: speed[1], gates });
      });
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('vector', VectorRoom);
void server.listen(0, '127.0.0.1').then(() => announce((transport.server!.address() as AddressInfo).port));
