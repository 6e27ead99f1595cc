import type { Build } from '@hairpin/shared/garage/build';
import { stored } from '../../browser/stored';

const MAX_DRAFTS = 20;

/** Cars that were being built and have not been raced or discarded, the latest first. */
const drafts = stored<readonly { readonly seat: string; readonly build: Build }[]>('build-drafts', []);

export const draftFor = (seat: string): Build | undefined => drafts.value.find((draft) => draft.seat === seat)?.build;

/** With no build, discards the seat's draft. */
export function keepDraft(seat: string, build?: Build): void {
  const others = drafts.value.filter((draft) => draft.seat !== seat);
  drafts.value = build ? [{ seat, build }, ...others].slice(0, MAX_DRAFTS) : others;
}
