import type { DamageCause, DeltaCar } from '../state';
import type { Damage, Token } from '../tables/cars';
import { isRunning, type MoveRule, rollInstruction } from './instructions';

const TOKEN_BY_FACE: readonly Token[] = ['wheel', 'wheel', 'wheel', 'engine', 'engine', 'crew'];

export const HIGH_GEAR = 5;
const MEDIUM_GEAR = 3;

export const isWreck = ({ wheel, engine, crew }: Damage): boolean =>
  Math.max(wheel, engine, crew) >= 3 || wheel + engine + crew >= 5;

export const edgeTokens = (gear: number): number => Number(gear >= MEDIUM_GEAR) + Number(gear >= HIGH_GEAR);

/** How hard a ram is, from the two cars as they meet. Head-on is within 45 degrees of nose to nose. */
export function ramKind(a: Pick<DeltaCar, 'heading' | 'gear'>, b: Pick<DeltaCar, 'heading' | 'gear'>): DamageCause {
  if (Math.abs(((a.heading - b.heading) & 7) - 4) <= 1) return 'head-on';
  return Math.abs(a.gear - b.gear) >= 3 ? 'heavy-ram' : 'ram';
}

export const ramTokens = (kind: DamageCause): number => (kind === 'ram' ? 1 : 2);

const tokensFor = (dice: readonly number[]): Token[] => dice.map((face) => TOKEN_BY_FACE[face - 1]!);

const wreckIfDue =
  (car: number): MoveRule =>
  ({ race }) =>
    isWreck(race.cars[car]!.damage) ? [{ type: 'wrecked', car }] : [];

/** Deals tokens, in a race that has damage, to a car that is still on the track. */
export const dealDamage =
  (car: number, cause: DamageCause, count: number): MoveRule =>
  ({ race }) => {
    if (count === 0 || !race.options.includes('damage') || !isRunning(race, car)) return [];
    const dealing = rollInstruction({
      car,
      roll: (dice) => Array.from({ length: count }, () => dice.roll(6)),
      resultKey: (dice) => tokensFor(dice).sort().join(),
      follow: (dice) => [{ type: 'damaged', car, cause, dice, tokens: tokensFor(dice) }, wreckIfDue(car)],
    });
    return [dealing];
  };
