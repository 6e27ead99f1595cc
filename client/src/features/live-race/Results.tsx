import { classify } from '@hairpin/shared/engine/classification';
import { standings } from '@hairpin/shared/engine/standings';
import type { RaceLog } from '@hairpin/shared/games/log';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { termText } from '@hairpin/shared/text/en/terms';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Podium } from '../../board/pictures/Podium';
import { Roundel } from '../../board/pictures/Roundel';
import { replayAddress } from '../../net/replay-address';
import type { Session } from '../../net/session';
import { presenterOf } from '../../race-view/games/presenters';
import { ContinueButton, type ResultColumn, seriesColumns } from '../../room-view/series/SeriesResult';
import { StartButton } from '../../room-view/start/StartButton';
import { Button, LinkButton } from '../../ui/Button';
import { atFinish } from './finish';

interface ResultsProps {
  readonly session: Session;
  readonly log: RaceLog;
  readonly tv: boolean;
  readonly onMoveOn: () => void;
  readonly onLookBack: () => void;
}

/** How long a TV shows a race's results before the series' standings. */
const ON_TV_MS = 8000;

function Placings({ session, log }: Pick<ResultsProps, 'session' | 'log'>): VNode {
  const { race } = log;
  const room = session.room.value!;
  const columns: ResultColumn[] = room.series
    ? seriesColumns(room)
    : [{ title: t('results.wins'), of: (car) => session.seatOf(car)?.wins ?? '–' }];
  const { time } = presenterOf(race);
  const { order } = classify(race, room.botDriven);
  const noteOn = (car: number): string => {
    const bot = room.botDriven[car];
    const { status } = race.cars[car]!;
    if (status !== 'finished' && order.includes(car)) return t(`results.${status}`, { bot: bot ?? 'none' });
    return bot ? t(`results.bot.${bot}`) : '';
  };
  const timeOf = (car: number): number | string => {
    const then = atFinish(log, car);
    return then ? time.of(then) : '–';
  };
  return (
    <table class="placings">
      <thead>
        <tr>
          <th scope="col">{t('results.place')}</th>
          <th scope="col">{t('results.driver')}</th>
          <th scope="col">{time.unit}</th>
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set([...order, ...standings(race)])].map((car, place) => (
          <tr key={car}>
            <td>{place < order.length ? termText('place', { place: place + 1 }) : '–'}</td>
            <th scope="row">
              <Roundel of={race.entrants[car]!} /> {race.entrants[car]!.name} <small class="muted">{noteOn(car)}</small>
            </th>
            <td>{timeOf(car)}</td>
            {columns.map(({ title, of }) => (
              <td key={title}>{of(car)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What happens next: the host's choice, and a seat for anyone who has been waiting for one. */
function NextRace({ session }: Pick<ResultsProps, 'session'>): VNode {
  const { seats, settings, field, host, people } = session.room.value!;
  const newcomers = seats.filter(({ id }) => !field.includes(id)).map(({ name }) => name);
  const hostName = people.find(({ id }) => id === host)?.name;
  const seatFree = session.you.value?.playLink && session.mySeats.value.length === 0 && seats.length < settings.seats;
  return (
    <>
      {newcomers.length > 0 && <p>{t('next.newcomers', { names: list(newcomers, 'unit') })}</p>}
      {session.standsIn.value && <p class="muted">{lobbyText('actingHost')}</p>}
      {!session.runsPlay.value && (
        <p class="muted">
          {hostName === undefined ? t('next.hostStarts') : t('next.namedHostStarts', { name: hostName })}
        </p>
      )}
      <div class="row">
        {session.runsPlay.value && (
          <StartButton session={session} icon="redo">
            {t('next.rematch')}
          </StartButton>
        )}
        {session.isHost.value && <Button onClick={() => session.act({ type: 'to-lobby' })}>{t('next.lobby')}</Button>}
        {seatFree && (
          <Button kind="bright" icon="plus" onClick={() => session.act({ type: 'sit' })}>
            {t('next.sit')}
          </Button>
        )}
      </div>
    </>
  );
}

export function Results({ session, log, tv, onMoveOn, onLookBack }: ResultsProps): VNode {
  const { race } = log;
  const inSeries = session.room.value!.series !== undefined;
  useEffect(() => {
    const timer = tv && inSeries ? setTimeout(onMoveOn, ON_TV_MS) : undefined;
    return () => clearTimeout(timer);
  }, [tv, inSeries]);
  const replay = replayAddress(session.you.value!.raceLink!);
  const { order, classified } = classify(race, session.room.value!.botDriven);
  const classifiedCars = order.slice(0, classified);
  return (
    <section class="results race-panel" aria-label={t('results.title')}>
      <div class="stack">
        <h2>{t('results.title')}</h2>
        {classifiedCars.length > 0 && <Podium entrants={classifiedCars.map((car) => race.entrants[car]!)} />}
      </div>
      <div class="stack results-tables">
        <Placings session={session} log={log} />
      </div>
      {!tv && (
        <div class="stack results-next">
          {inSeries ? <ContinueButton session={session} onClick={onMoveOn} /> : <NextRace session={session} />}
          <div class="row">
            <LinkButton kind="quiet" icon="chart" href={replay} target="_blank">
              {t('results.replay')}
            </LinkButton>
            <Button kind="quiet" icon="eye" onClick={onLookBack}>
              {t('results.seeTrack')}
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
