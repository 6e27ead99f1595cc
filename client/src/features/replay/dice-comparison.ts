import type { Replay } from '@hairpin/shared/protocol/replay';
import type { Verdict } from '@hairpin/shared/replay/verify';
import { diceCheckText as t } from '@hairpin/shared/text/en/study/dice-check';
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
  kept.find((record) => address !== undefined && record.address === address) ??
  kept.find((record) => record.seedHash === seedHash || (logHash !== undefined && record.logHash === logHash));

function compareHash(which: keyof Hashes, hashes: Hashes, record: DiceRecord | undefined): Comparison {
  const [value, kept] = [hashes[which], record?.[which]];
  const outcome = kept === undefined ? 'unknown' : kept === value ? 'same' : 'differs';
  return { name: t(which), value, outcome, note: t(`${which}.${outcome}`, { kept: kept ?? '' }) };
}

function compareSalts({ salts }: Replay['dice'], kept: DiceRecord | undefined): Comparison {
  const shown = { name: t('salts'), value: salts.join(' ') || t('salts.none') };
  if (kept?.salt !== undefined && salts.includes(kept.salt)) {
    return { ...shown, outcome: 'same', note: t('salts.same') };
  }
  const note = kept?.car === undefined ? t('salts.notDriving') : t('salts.missing');
  return { ...shown, outcome: 'unknown', note };
}

export const compare = (dice: Replay['dice'], hashes: Hashes, kept: DiceRecord | undefined): Comparison[] => [
  compareHash('seedHash', hashes, kept),
  compareHash('logHash', hashes, kept),
  compareSalts(dice, kept),
];
