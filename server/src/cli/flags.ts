import { InvalidArgumentError } from 'commander';

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

/** Reads a list such as `a,b`, each item being one of `allowed`. */
export const listOf =
  <T extends string>(allowed: readonly T[]) =>
  (text: string): T[] =>
    text.split(',').map((item) => {
      const known = allowed.find((name) => name === item.trim());
      if (!known) throw new InvalidArgumentError(`"${item}" is not one of ${allowed.join(', ')}.`);
      return known;
    });
