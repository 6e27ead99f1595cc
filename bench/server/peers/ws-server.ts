import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { announce } from './referee';

// The floor: no rules and no storage. Each message goes to everyone who opened the same path.
const rooms = new Map<string | undefined, WebSocket[]>();
const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  announce((server.address() as AddressInfo).port),
);
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (message) => {
    for (const other of room) other.send(message);
  });
});
