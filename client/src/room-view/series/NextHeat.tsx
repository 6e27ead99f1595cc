import './paddock.css';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { qualifiedFrom } from '@hairpin/shared/series/bracket';
import { inOwnColours } from '@hairpin/shared/series/colours';
import { heatAt, heatOf, isPresent, nextHeat, type Series, starters } from '@hairpin/shared/series/series';
import { standingsText as t } from '@hairpin/shared/text/en/room/standings';
import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Panel } from '../layout/Panel';
import { isAway } from '../seats/away';
import { SeatCar } from '../seats/SeatCar';
import { raceLength } from '../settings/track-controls';
import { heatName } from '../standings/rounds';
import { VenuePicture } from './VenuePicture';

function inTheRunning(series: Series, id: string): boolean {
  if (series.format !== 'knockout') return true;
  const round = series.rounds.at(-1)!;
  const heat = heatOf(round, id);
  return heat !== undefined && (!heat.result || qualifiedFrom(series, round, heat).includes(id));
}

type SeatState = 'eliminated' | 'sittingOut' | 'laterHeat' | 'nextRound' | 'away' | 'ready' | 'shopping';

function stateOf(room: RoomView, seat: Seat, starting: boolean, hasHeat: boolean): SeatState | undefined {
  const series = room.series!;
  if (!inTheRunning(series, seat.id)) return 'eliminated';
  if (!isPresent(series, seat.id)) return 'sittingOut';
  if (!starting) return hasHeat ? 'laterHeat' : 'nextRound';
  if (isAway(room, seat)) return 'away';
  if (seat.bot) return undefined;
  if (seat.ready) return 'ready';
  return series.format === 'campaign' && series.reached > 0 ? 'shopping' : undefined;
}

function Starter({
  session,
  seat,
  starting,
}: {
  readonly session: Session;
  readonly seat: Seat;
  readonly starting: boolean;
}): VNode {
  const room = session.room.value!;
  const unracedHeat = room.series!.rounds.at(-1)!.findIndex(({ field, result }) => !result && field.includes(seat.id));
  const state = stateOf(room, seat, starting, unracedHeat >= 0);
  const on = isPresent(room.series!, seat.id);
  const maySitOut = session.isHost.value || session.mySeats.value.some(({ id }) => id === seat.id);
  const action = on ? 'sitOut' : 'bringBack';
  return (
    <li class="seat" data-absent={!on || undefined}>
      <SeatCar room={room} seat={seat} />
      <div class="starter">
        <bdi class="seat-name">{seat.name}</bdi>
        <small class="muted" data-state={state}>
          {state && t(`state.${state}`, { heat: unracedHeat + 1 })}
        </small>
      </div>
      {maySitOut && !seat.bot && inTheRunning(room.series!, seat.id) && (
        <Button
          kind="quiet"
          label={t(`${action}Label`, { name: seat.name })}
          onClick={() => session.act({ type: 'sit-out', seat: seat.id, on })}
        >
          {t(action)}
        </Button>
      )}
    </li>
  );
}

/** The next race and who is in it, then this browser's other seats and whoever is sitting out. */
export function NextHeat({
  session,
  children,
}: {
  readonly session: Session;
  readonly children?: ComponentChildren;
}): VNode {
  const room = session.room.value!;
  const series = room.series!;
  const place = nextHeat(series);
  const field = place ? heatAt(series, place)!.field : [];
  const mine = session.mySeats.value.map(({ id }) => id);
  const seated = (ids: readonly string[]): Seat[] => ids.flatMap((id) => room.seats.filter((seat) => seat.id === id));
  const onGrid = inOwnColours(seated(starters(series)));
  const others = new Set([...field, ...mine, ...series.absent.filter((id) => inTheRunning(series, id))]);
  const seats = [...onGrid, ...seated([...others]).filter((seat) => !onGrid.some(({ id }) => id === seat.id))];
  return (
    <Panel name="next" title={t('upNext')} note={place && heatName(series, place)}>
      <div class="next-venue">
        <VenuePicture venue={room.track} game={room.settings.game} />
        <div>
          <h3>{room.track.name}</h3>
          <p class="muted">{raceLength(room.track, room.settings.laps)}</p>
        </div>
      </div>
      <ul class="seats" aria-label={t('nextRace')}>
        {seats.map((seat) => (
          <Starter key={seat.id} session={session} seat={seat} starting={field.includes(seat.id)} />
        ))}
      </ul>
      {children}
    </Panel>
  );
}
