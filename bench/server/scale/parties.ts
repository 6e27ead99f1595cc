import { chooseFor } from '@hairpin/shared/bots/choose';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import type { GameId } from '@hairpin/shared/track/track';
import { flatOut, movesPlayed, openMany, round } from '../drive';
import { type Hairpin, HairpinTable, type Party, scripted } from '../hairpin';
import { cpuDuring } from '../metered';
import { writeScript } from '../script';

const botRandom = new SeededDice('scale');

/** Players who choose as they go, since the server's dice and bots cannot be scripted. */
export const improvised = (game: GameId, bots = 0): Party => ({
  settings: { game, laps: 10 },
  choose: (race, prompt) => chooseFor(race, prompt, game === 'delta' ? 'reckless' : 'normal', botRandom),
  players: 4 - bots,
  bots,
});

export const vectorRaces = (laps: number): Party[] =>
  Array.from({ length: 5 }, (_, seed) => scripted(writeScript(`scale ${seed}`, laps)));

/** Rooms with their races started, the parties taking turns. */
export async function racing({ server }: Hairpin, rooms: number, parties: readonly Party[]): Promise<HairpinTable[]> {
  const tables = await openMany(rooms, (room) => HairpinTable.open(server.url, parties[room % parties.length]!));
  await openMany(rooms, (room) => tables[room]!.start());
  return tables;
}

export type Run = readonly [Hairpin, readonly HairpinTable[]];

/** The server's CPU microseconds a move for each run, played flat out in alternating slices. */
export async function costs(runs: readonly Run[], slices: number, moves: number): Promise<number[]> {
  const totals = runs.map(() => ({ cpuUs: 0, moves: 0 }));
  for (let slice = 0; slice < slices; slice++) {
    for (const [index, [{ server }, tables]] of runs.entries()) {
      const before = movesPlayed(tables);
      totals[index]!.cpuUs += await cpuDuring(server, () => flatOut(tables, moves));
      totals[index]!.moves += movesPlayed(tables) - before;
    }
  }
  return totals.map(({ cpuUs, moves }) => round(cpuUs / moves));
}
