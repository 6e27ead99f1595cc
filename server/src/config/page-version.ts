import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memo } from '@hairpin/shared/memo';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { digest } from '../crypto/secrets';
import type { Config } from './config';

/** index.html names its script by a hash that covers the whole page. It is empty under `npm run dev`, which has none. */
export const pageVersion: (config: Config) => string = memo(({ clientDir }) => {
  const file = join(clientDir, 'index.html');
  return existsSync(file) ? digest(readFileSync(file, 'utf8')) : '';
});

/** What stands for the version of a page from before pages had one. */
export const UNVERSIONED = 'none';

/** A page of another version may not know this one's events and messages. One too old to reload itself shows this. */
export function outdated(config: Config, page: string | undefined): Refusal<'outdated'> | undefined {
  const current = pageVersion(config);
  return page && current && page !== current ? refuse('outdated') : undefined;
}
