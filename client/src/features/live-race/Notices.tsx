import { runningCars } from '@hairpin/shared/engine/race';
import { winner } from '@hairpin/shared/engine/standings';
import type { Race } from '@hairpin/shared/games/types';
import type { SeatView } from '@hairpin/shared/protocol/room';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { useSecondsLeft } from './useSecondsLeft';

const Notice = ({ children }: { readonly children: ComponentChildren }): VNode => (
  <div class="race-notice race-panel">{children}</div>
);

function GraceNotice({ seat, until }: { readonly seat: SeatView; readonly until: number }): VNode {
  const seconds = useSecondsLeft(until);
  return <Notice>{t('notice.disconnected', { name: seat.name, seconds })}</Notice>;
}

/** Whatever is holding up the race, each with the button that deals with it. */
export function Notices({
  session,
  race,
  tv,
}: {
  readonly session: Session;
  readonly race: Race;
  readonly tv: boolean;
}): VNode {
  const seats = runningCars(race).map((car) => session.seatOf(car));
  const present = seats.filter((seat) => seat !== undefined);
  const mine = tv ? [] : present.filter((seat) => session.mySeats.value.includes(seat));
  const host = !tv && session.isHost.value;
  const onlyBots = present.every(({ bot }) => bot);
  return (
    <>
      {present
        .filter(({ graceUntil }) => graceUntil > 0)
        .map((seat) => (
          <GraceNotice key={seat.id} seat={seat} until={session.localTime(seat.graceUntil)} />
        ))}
      {mine.map(
        ({ id, name, autopilot }) =>
          autopilot && (
            <Notice key={id}>
              {session.mySeats.value.length > 1
                ? t(`notice.autopilotNamed.${autopilot}`, { name })
                : t(`notice.autopilot.${autopilot}`)}
              <Button kind="primary" onClick={() => session.act({ type: 'take-back', seat: id })}>
                {t('notice.takeBack')}
              </Button>
            </Notice>
          ),
      )}
      {!tv && session.runsPlay.value && session.room.value!.hold === 'paused' && (
        <Notice>
          {t('notice.paused')}
          <Button kind="primary" icon="play" onClick={() => session.act({ type: 'pause', on: false })}>
            {t('notice.resume')}
          </Button>
        </Notice>
      )}
      {onlyBots && (host || (!tv && session.myCars.value.length > 0)) && (
        <Notice>
          {t('notice.onlyBots')}
          <Button kind="bright" icon="last" onClick={() => session.act({ type: 'skip' })}>
            {t('notice.skip')}
          </Button>
        </Notice>
      )}
      {host && !onlyBots && mine.length === 0 && winner(race) !== undefined && (
        <Notice>
          {t('notice.won', { name: race.entrants[winner(race)!]!.name })}
          <Button icon="flag" onClick={() => session.act({ type: 'call' })}>
            {t('notice.end')}
          </Button>
        </Notice>
      )}
    </>
  );
}
