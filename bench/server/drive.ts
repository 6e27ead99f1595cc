import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Table } from './table';

const sockets: Socket[] = [];
subscribe('net.client.socket', (opened) => sockets.push((opened as { socket: Socket }).socket));

/** All that this process's clients have received from a port, with WebSocket framing. */
export const bytesFrom = (port: number): number =>
  sockets.reduce((sum, socket) => sum + (socket.remotePort === port ? socket.bytesRead : 0), 0);

export const movesPlayed = (tables: readonly Table[]): number => tables.reduce((sum, { played }) => sum + played, 0);

/** A few at a time, as a crowd arrives. */
export async function openMany<T>(count: number, open: (index: number) => Promise<T>): Promise<T[]> {
  const opened: T[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) opened[index] = await open(index);
  };
  await Promise.all(Array.from({ length: 16 }, lane));
  return opened;
}

/** Every room plays so many moves, each as soon as the last is seen. */
export async function flatOut(tables: readonly Table[], moves: number): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      for (let left = moves; left > 0 && !table.over; left--) await table.move();
    }),
  );
}

/** Rooms take turns at a steady rate, whether or not the server keeps up. Answers with each move's milliseconds. */
export async function paced(tables: readonly Table[], perSecond: number, seconds: number): Promise<number[]> {
  const times: number[] = [];
  const busy = new Map<Table, Promise<void>>();
  const began = performance.now();
  for (let turn = 0; turn < perSecond * seconds; turn++) {
    const early = began + (turn * 1000) / perSecond - performance.now();
    if (early > 0) await setTimeout(early);
    const table = tables[turn % tables.length]!;
    // Timed from now, so that waiting behind a slow move counts.
    const sent = performance.now();
    const play = async (): Promise<void> => {
      if (table.over) return;
      await table.move();
      times.push(performance.now() - sent);
    };
    busy.set(table, busy.get(table)?.then(play) ?? play());
  }
  await Promise.all(busy.values());
  return times;
}

export const round = (value: number): number => Number(value.toPrecision(3));

/** A stuck run ends by itself. */
export function stopAfter(minutes: number): void {
  void setTimeout(minutes * 60_000, undefined, { ref: false }).then(() => {
    console.error(`The benchmark did not finish in ${minutes} minutes.`);
    process.exit(1);
  });
}
