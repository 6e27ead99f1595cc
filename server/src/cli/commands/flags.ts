import { type Command, InvalidArgumentError, Option } from 'commander';

type Parser = (text: string, before: never) => unknown;

/** A flag that an environment variable can also give. Spaces round its value are dropped, since cmd's `set` keeps them. */
export const setting = (flags: string, variable: string, description: string, parse: Parser = String): Option =>
  new Option(flags, description)
    .env(variable)
    .argParser((text, before) => (text.trim() === '' ? before : parse(text.trim(), before as never)));

/** An empty setting is one that is not set. Commander makes it an empty string where there is no default. */
export function unsetEmpty(command: Command): void {
  for (const [name, value] of Object.entries(command.opts())) if (value === '') command.setOptionValue(name, undefined);
}

export const YES = /^(true|yes|y|on|1)$/i;
export const NO = /^(false|no|n|off|0)$/i;

export function yesOrNo(text: string): boolean {
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  throw new InvalidArgumentError('It must be true or false.');
}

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
