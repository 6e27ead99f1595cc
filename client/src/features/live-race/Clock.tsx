import { prompts } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { useSecondsLeft } from './useSecondsLeft';

const HURRY_SECONDS = 5;

interface ClockProps {
  readonly session: Session;
  readonly race: Race;
  /** This device's car, if it must decide now. */
  readonly asked: number | undefined;
}

/** The time left for this device's car, or else for the player whom everyone is waiting for. */
export function Clock({ session, race, asked }: ClockProps): VNode | null {
  const timed = prompts(race)
    .map(({ car }) => car)
    .filter((car) => {
      const seat = session.seatOf(car);
      return seat && !seat.bot && !seat.autopilot && !seat.graceUntil;
    });
  const car = timed.find((one) => one === asked) ?? timed[0];
  const deadline = car === undefined || !session.live.value ? undefined : session.deadline(car);
  const seconds = useSecondsLeft(deadline ?? 0);
  const allowed = session.room.value!.clock;
  if (allowed === 0 || race.ended) return null;
  const running = deadline !== undefined;
  return (
    <span
      class="race-clock"
      role="timer"
      aria-label={running ? t('clock.left', { seconds }) : t('clock.stopped')}
      data-hurry={(running && seconds <= HURRY_SECONDS) || undefined}
      style={{ '--left': running ? seconds / allowed : 0 }}
    >
      {running ? seconds : '–'}
    </span>
  );
}
