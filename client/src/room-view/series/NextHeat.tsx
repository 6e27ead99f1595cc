import './paddock.css';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { qualifiedFrom } from '@hairpin/shared/series/bracket';
import { inOwnColours } from '@hairpin/shared/series/colours';
import { heatAt, heatOf, isPresent, nextHeat, type Series, starters } from '@hairpin/shared/series/series';
import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { lapsInWords } from '../../ui/words';
import { Panel } from '../layout/Panel';
import { isAway } from '../seats/away';
import { SeatCar } from '../seats/SeatRow';
import { heatName } from '../standings/rounds';
import { VenuePicture } from './VenuePicture';

function inTheRunning(series: Series, id: string): boolean {
  if (series.format !== 'knockout') return true;
  const round = series.rounds.at(-1)!;
  const heat = heatOf(round, id);
  return heat !== undefined && (!heat.result || qualifiedFrom(series, round, heat).includes(id));
}

/** Where a seat stands, if it is not in the next heat. */
function prospects(series: Series, id: string): string {
  const round = series.rounds.at(-1)!;
  const heat = heatOf(round, id);
  if (heat && !heat.result) return `Races in heat ${round.indexOf(heat) + 1}`;
  return 'Races in the next round';
}

function stateOf(room: RoomView, seat: Seat, starting: boolean): string {
  const series = room.series!;
  if (!inTheRunning(series, seat.id)) return 'Out of the running';
  if (!isPresent(series, seat.id)) return 'Sitting out';
  if (!starting) return prospects(series, seat.id);
  if (isAway(room, seat)) return 'Not here';
  if (seat.bot) return '';
  if (seat.ready) return 'Ready';
  return series.format === 'campaign' && series.reached > 0 ? 'Shopping' : '';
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
  const state = stateOf(room, seat, starting);
  const on = isPresent(room.series!, seat.id);
  const mayExcuse = session.isHost.value || session.mySeats.value.some(({ id }) => id === seat.id);
  const action = on ? 'Sit out' : 'Bring back';
  return (
    <li class="seat" data-absent={!on || undefined}>
      <SeatCar room={room} seat={seat} />
      <div class="starter">
        <bdi class="seat-name">{seat.name}</bdi>
        <small class="muted" data-state={state}>
          {state}
        </small>
      </div>
      {mayExcuse && !seat.bot && inTheRunning(room.series!, seat.id) && (
        <Button
          kind="quiet"
          label={`${action}: ${seat.name}`}
          onClick={() => session.act({ type: 'sit-out', seat: seat.id, on })}
        >
          {action}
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
    <Panel name="next" title="Up next" note={place && heatName(series, place)}>
      <div class="next-venue">
        <VenuePicture venue={room.track} game={room.settings.game} />
        <div>
          <h3>{room.track.name}</h3>
          <p class="muted">{lapsInWords(room.track, room.settings.laps)}</p>
        </div>
      </div>
      <ul class="seats" aria-label="Next race">
        {seats.map((seat) => (
          <Starter key={seat.id} session={session} seat={seat} starting={field.includes(seat.id)} />
        ))}
      </ul>
      {children}
    </Panel>
  );
}
