import { SeededDice } from '@hairpin/shared/dice/seeded';
import { decide, openRace } from '@hairpin/shared/games/play';
import type { VectorRace } from '@hairpin/shared/games/vector/state';
import { type Script, TRACK } from '../script';

export type Opening = Pick<Script, 'setup' | 'seed'>;

/** Vector rolls only to draw lots, at the start. */
const NO_DICE = new SeededDice('');

export function begin({ setup, seed }: Opening): VectorRace {
  const decision = decide(openRace(setup, TRACK), { type: 'start' }, new SeededDice(seed));
  if (!decision.ok) throw new Error(decision.reason);
  return decision.race as VectorRace;
}

/** Hairpin's own rules, so that no peer pays more for them. Undefined if the move is not legal. */
export function play(race: VectorRace, car: number, choice: string): VectorRace | undefined {
  const decision = decide(race, { type: 'choose', car, serial: race.serial, choice }, NO_DICE);
  return decision.ok ? (decision.race as VectorRace) : undefined;
}

export const announce = (port: number): void => console.log(`A peer is running at http://127.0.0.1:${port}`);
