import type { TrackFile } from '@hairpin/shared/track/format/file';
import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Inspector } from './inspector';

/** Inspects a shape for as long as a page is open, and again whenever a signal that `shape` reads changes. */
export function useInspector(shape: () => TrackFile['shape'] | undefined): Inspector {
  const inspector = useMemo(() => new Inspector(), []);
  useLayoutEffect(() => {
    const stop = effect(() => inspector.inspect(shape()));
    return () => {
      stop();
      inspector.inspect(undefined);
    };
  }, [inspector]);
  return inspector;
}
