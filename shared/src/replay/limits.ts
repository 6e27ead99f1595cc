import { replayFileText as t } from '../text/en/study/replay-file';

export const MAX_REPLAY_BYTES = 32 * 2 ** 20;
export const MAX_EVENTS = 200_000;
/** The most values in one part of a file: its track, its setup or one step. */
export const MAX_VALUES = 500_000;

export const VERIFY_SECONDS = 60;

export function limitReplayBytes(size: number): void {
  if (size > MAX_REPLAY_BYTES) throw new Error(t('tooLarge'));
}
