export interface Dice {
  /** A whole number from 1 to `sides`, which is at most 256. */
  roll(sides: number): number;
}

/** The items in an order drawn by lot. */
export function drawLots<T>(items: readonly T[], dice: Dice): T[] {
  const hat = [...items];
  const drawn: T[] = [];
  while (hat.length > 1) drawn.push(...hat.splice(dice.roll(hat.length) - 1, 1));
  return [...drawn, ...hat];
}
