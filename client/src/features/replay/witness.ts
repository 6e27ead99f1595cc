import type { Replay } from '@hairpin/shared/protocol/replay';
import type { Verdict } from '@hairpin/shared/replay/verify';
import type { DiceRecord } from '../../net/dice-records';

/** One thing in a replay, set against what this browser kept. */
export interface Comparison {
  readonly name: string;
  readonly value: string;
  readonly outcome: 'same' | 'differs' | 'unknown';
  readonly note: string;
}

type Hashes = Pick<Verdict, 'seedHash' | 'logHash'>;

/** A forged replay changes its hashes, so any one of the three is enough to know the race by. */
export const recordOf = (
  kept: readonly DiceRecord[],
  { seedHash, logHash }: Partial<Hashes>,
  address?: string,
): DiceRecord | undefined =>
  kept.find((pledge) => address !== undefined && pledge.address === address) ??
  kept.find((pledge) => pledge.seedHash === seedHash || (logHash !== undefined && pledge.logHash === logHash));

function compareHash(name: string, value: string, kept: string | undefined, when: string): Comparison {
  if (kept === undefined) return { name, value, outcome: 'unknown', note: `This browser was not there ${when}.` };
  return kept === value
    ? { name, value, outcome: 'same', note: `The same as this browser kept ${when}.` }
    : { name, value, outcome: 'differs', note: `This browser kept another ${when}: ${kept}` };
}

function compareSalts({ salts }: Replay['dice'], kept: DiceRecord | undefined): Comparison {
  const shown = { name: 'Players’ values', value: salts.join(' ') || 'None' };
  if (kept?.salt !== undefined && salts.includes(kept.salt)) {
    return { ...shown, outcome: 'same', note: 'This browser’s own value is one of them.' };
  }
  const note =
    kept?.car === undefined
      ? 'This browser did not drive in this race.'
      : 'This browser drove, but its value is not here. It may have reached the server after the start.';
  return { ...shown, outcome: 'unknown', note };
}

export const compare = (dice: Replay['dice'], hashes: Hashes, kept: DiceRecord | undefined): Comparison[] => [
  compareHash('Seed hash', hashes.seedHash, kept?.seedHash, 'before the finish'),
  compareHash('Log hash', hashes.logHash, kept?.logHash, 'at the finish'),
  compareSalts(dice, kept),
];
