import type { Damage, Token } from './cars';
import type { Scene } from './scene';
import type { DamageCause, DeltaCar } from './state';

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

/** Deals tokens, in a race that has damage, to a car that is still on the track. */
export function harm(scene: Scene, car: number, cause: DamageCause, count: number): void {
  if (count === 0 || !scene.race.options.includes('damage') || !scene.isRunning(car)) return;
  const dice = Array.from({ length: count }, () => scene.dice.roll(6));
  scene.add({ type: 'damaged', car, cause, dice, tokens: dice.map((face) => TOKEN_BY_FACE[face - 1]!) });
  if (isWreck(scene.race.cars[car]!.damage)) scene.add({ type: 'wrecked', car });
}
