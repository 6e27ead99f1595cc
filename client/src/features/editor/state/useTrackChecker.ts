import type { TrackFile } from '@hairpin/shared/track/format/file';
import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { TrackChecker } from './track-checker';

/** Inspects a shape for as long as a page is open, and again whenever a signal that `shape` reads changes. */
export function useTrackChecker(shape: () => TrackFile['shape'] | undefined): TrackChecker {
  const checker = useMemo(() => new TrackChecker(), []);
  useLayoutEffect(() => {
    const stop = effect(() => checker.setShape(shape()));
    return () => {
      stop();
      checker.setShape(undefined);
    };
  }, [checker]);
  return checker;
}
