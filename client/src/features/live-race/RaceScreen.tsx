import { RaceLog } from '@hairpin/shared/games/log';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { useFinishShown } from '../../race-view/model/useFinishShown';
import { RaceView } from '../../race-view/RaceView';
import { Chat } from '../../room-view/chat/Chat';
import { isHeard } from '../../room-view/chat/mute';
import { ConnectionBadge } from '../../room-view/layout/ConnectionBadge';
import { RoomMenu } from '../../room-view/menu/RoomMenu';
import { StandingsButton } from '../../room-view/series/StandingsButton';
import { Loading } from '../../ui/EmptyState';
import { Clock } from './Clock';
import { DriverMenu } from './DriverMenu';
import { Notices } from './Notices';
import { Results } from './Results';
import { Rewind } from './Rewind';
import { helpFor, noteFor } from './seats';
import { roomStatus } from './status';
import { useDiceRecord } from './useDiceRecord';
import { useMoveAlerts } from './useMoveAlerts';
import { usePlans } from './usePlans';
import './live.css';

interface RaceScreenProps {
  readonly session: Session;
  /** For a TV or a stream: nothing to press. */
  readonly tv?: boolean;
  /** Leaves the results for the series' standings. */
  readonly onMoveOn: () => void;
}

/** The room's current race, folded up to its latest step. Nothing until that race and its track have arrived. */
function useLog(session: Session): RaceLog | undefined {
  const sync = session.raceHeader.value;
  const track = session.track.value;
  const log = useMemo(() => sync && track && new RaceLog(sync.setup, track), [sync?.setup, track]);
  if (!log || sync?.race !== session.room.value?.race) return undefined;
  for (const events of session.steps.value.slice(log.steps.length)) log.add(events);
  return log;
}

function LiveRace({ session, tv = false, onMoveOn, log }: RaceScreenProps & { readonly log: RaceLog }): VNode {
  const steps = session.steps.value.length;
  const room = session.room.value!;
  const mine = tv ? [] : session.myCars.value;
  const cars = mine.filter((car) => !session.seatOf(car)?.autopilot);
  const racing = !log.race.ended && mine.some((car) => log.race.cars[car]!.status === 'running');
  const [past, setPast] = useState<number>();
  const [asked, setAsked] = useState<number>();
  const flag = useFinishShown(log);
  const plans = usePlans(session, log.race);
  const stopped = !session.live.value || room.hold !== '';
  useDiceRecord(session, log);
  useMoveAlerts(log.race, stopped ? undefined : asked, mine.length > 1);

  return (
    <RaceView
      log={log}
      upTo={past ?? steps}
      cars={cars}
      choose={(car, choice, serial) => session.move(car, serial, choice)}
      locked={stopped || Object.keys(session.pending.value).length > 0}
      plans={plans}
      helpFor={(car) => helpFor(session, mine.includes(car) ? car : undefined)}
      noteFor={(car) => noteFor(session, car)}
      status={
        past === undefined
          ? roomStatus(session, log.race)
          : { headline: t('status.past'), detail: t('status.past.detail', { move: past, moves: steps }) }
      }
      tv={tv}
      onAsked={setAsked}
      onShown={flag.onShown}
      bar={
        <>
          <Clock session={session} race={log.race} asked={asked} />
          <ConnectionBadge session={session} />
          {!tv && <RoomMenu session={session} />}
        </>
      }
      tools={
        <>
          <DriverMenu session={session} race={log.race} />
          <StandingsButton session={session} />
        </>
      }
      notices={!log.race.ended && <Notices session={session} race={log.race} tv={tv} />}
      controls={!tv && !racing && <Rewind steps={steps} past={past} ended={!!log.race.ended} onChange={setPast} />}
      side={!tv && <Chat session={session} />}
      chatCount={session.chat.value.findLast(isHeard)?.n ?? 0}
      overlay={
        flag.down &&
        past === undefined && (
          <Results session={session} log={log} tv={tv} onMoveOn={onMoveOn} onLookBack={() => setPast(steps)} />
        )
      }
    />
  );
}

/** A room's race and its results, filling the window. */
export function RaceScreen({ session, tv, onMoveOn }: RaceScreenProps): VNode {
  const log = useLog(session);
  if (!log) return <Loading text={t('loading')} />;
  return <LiveRace key={session.raceHeader.value!.race} session={session} tv={tv} onMoveOn={onMoveOn} log={log} />;
}
