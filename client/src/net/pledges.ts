import { stored } from '../browser/stored';
import { randomId } from './identity';

/** What this browser saw of a race's dice at the time, to compare with its replay. */
export interface KeptPledge {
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

const MOST = 200;
/** The latest first. */
export const pledges = stored<readonly KeptPledge[]>('pledges', []);

export const keptPledge = (seedHash: string): KeptPledge | undefined =>
  pledges.peek().find((pledge) => pledge.seedHash === seedHash);

/** Adds to what is kept under a seed hash. */
export function keepPledge(pledge: KeptPledge): void {
  const others = pledges.peek().filter(({ seedHash }) => seedHash !== pledge.seedHash);
  pledges.value = [{ ...keptPledge(pledge.seedHash), ...pledge }, ...others].slice(0, MOST);
}

/** The same for every tab and reload, so that the one that is kept is the one that was sent. */
export function saltFor(seedHash: string): string {
  const salt = keptPledge(seedHash)?.salt ?? randomId();
  keepPledge({ seedHash, salt });
  return salt;
}
