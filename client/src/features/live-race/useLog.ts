import { RaceLog } from '@hairpin/shared/games/log';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../net/session';

/** The room's current race, folded up to its latest step. Nothing until that race and its track have arrived. */
export function useLog(session: Session): RaceLog | undefined {
  const sync = session.raceHeader.value;
  const track = session.track.value;
  const log = useMemo(() => sync && track && new RaceLog(sync.setup, track), [sync?.setup, track]);
  if (!log || sync?.race !== session.room.value?.race) return undefined;
  for (const events of session.steps.value.slice(log.steps.length)) log.add(events);
  return log;
}
