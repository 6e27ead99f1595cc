import { stored } from '../browser/stored';
import { randomId } from './identity';

/** What this browser saw of a race's dice at the time, to compare with its replay. */
export interface DiceRecord {
  readonly seedHash: string;
  /** What this browser mixed into the seed. */
  readonly salt?: string;
  /** The hash of the log as it arrived. */
  readonly logHash?: string;
  /** The page of its replay, by which a race is still known if its hashes have been changed. */
  readonly address?: string;
  /** The first of this browser's cars. */
  readonly car?: number;
}

const MOST_RECORDS = 200;
/** The latest first. */
export const diceRecords = stored<readonly DiceRecord[]>('pledges', []);

export const diceRecord = (seedHash: string): DiceRecord | undefined =>
  diceRecords.peek().find((record) => record.seedHash === seedHash);

/** Adds to what is kept under a seed hash. */
export function updateDiceRecord(record: DiceRecord): void {
  const others = diceRecords.peek().filter(({ seedHash }) => seedHash !== record.seedHash);
  diceRecords.value = [{ ...diceRecord(record.seedHash), ...record }, ...others].slice(0, MOST_RECORDS);
}

/** The same for every tab and reload, so that the one that is kept is the one that was sent. */
export function saltFor(seedHash: string): string {
  const salt = diceRecord(seedHash)?.salt ?? randomId();
  updateDiceRecord({ seedHash, salt });
  return salt;
}
