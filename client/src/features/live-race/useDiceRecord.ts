import type { RaceLog } from '@hairpin/shared/games/log';
import { useLayoutEffect } from 'preact/hooks';
import { diceRecord, updateDiceRecord } from '../../net/dice-records';
import { replayAddress } from '../../net/replay-address';
import type { Session } from '../../net/session';

/** Keeps what this browser sees of a live race, for "Check the dice" to hold the replay to. */
export function useDiceRecord(session: Session, log: RaceLog): void {
  const { ended, track } = log.race;
  const { setup, dice } = session.raceHeader.value!;
  const { seedHash } = dice;
  const address = replayAddress(session.you.value!.raceLink!);
  const [car] = session.myCars.value;
  // Not useEffect, which waits for a frame that a hidden tab never draws.
  useLayoutEffect(() => {
    const kept = diceRecord(seedHash);
    // A browser that first came after the finish saw no pledge, and what was kept is never replaced.
    if (ended && (!kept || kept.logHash)) return;
    updateDiceRecord({ seedHash, address, car: kept?.car ?? car });
    if (!ended) return;
    void import('@hairpin/shared/replay/log-hash').then(
      ({ logHashOf }) => updateDiceRecord({ seedHash, logHash: logHashOf(setup, track, log.steps) }),
      console.error,
    );
  }, [seedHash, address, ended, car]);
}
