import { BOT_LEVELS, type BotLevel } from '@hairpin/shared/bots/roster/levels';
import { CARS, type CarSpec } from '@hairpin/shared/games/delta/tables/cars';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { hasTakenPart } from '@hairpin/shared/series/series';
import { signed } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CarPicture } from '../../board/pictures/CarPicture';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { BOT_WORDS, counted } from '../../ui/words';
import { isAway, roleOf } from './away';
import { NameField } from './NameField';

const SeatDialog = lazy(
  async () => (await import('./SeatDialog')).SeatDialog,
  () => null,
);

interface SeatProps {
  readonly room: RoomView;
  readonly seat: Seat;
}

export const choosesCars = ({ settings, series }: RoomView): boolean =>
  settings.game === 'delta' && settings.ownCars && series?.format !== 'campaign';

function carOf({ room, seat }: SeatProps): CarSpec {
  if (choosesCars(room)) return seat.build ?? CARS[seat.model];
  return room.series?.format === 'campaign' ? CARS.sedan : CARS.m3;
}

export function SeatCar({ room, seat }: SeatProps): VNode {
  const { model, paint } = carOf({ room, seat });
  return (
    <span class="seat-car">
      <CarPicture model={model} paint={paint} colour={seat.colour} number={seat.number} />
    </span>
  );
}

export function SeatTags({ room, seat, hideLevel }: SeatProps & { readonly hideLevel?: boolean }): VNode {
  const role = roleOf(room, seat.owner);
  return (
    <span class="seat-tags">
      {seat.bot && !hideLevel && (
        <span class="tag">
          <Icon name="bot" />
          {BOT_WORDS[seat.bot]} bot
        </span>
      )}
      {role && (
        <span class="tag">
          <Icon name="crown" />
          {role}
        </span>
      )}
      {isAway(room, seat) && <span class="tag">Away</span>}
      {seat.ready && !seat.bot && (
        <span class="tag ready">
          <Icon name="check" />
          Ready
        </span>
      )}
      {seat.wins > 0 && (
        <span class="tag bright">
          <Icon name="trophy" />
          {counted(seat.wins, 'win')}
        </span>
      )}
      {choosesCars(room) && (
        <span class="tag">
          <bdi>{carOf({ room, seat }).name}</bdi>
          {!room.settings.balanced && `, ${seat.grade}`}
        </span>
      )}
      {room.settings.game === 'delta' && seat.handicap !== 0 && (
        <span class="tag">
          <Icon name="dice" />
          {signed(seat.handicap)} handicap
        </span>
      )}
    </span>
  );
}

export function SeatRow({ session, seat }: { readonly session: Session; readonly seat: Seat }): VNode {
  const [editing, setEditing] = useState(false);
  const [removing, setRemoving] = useState(false);
  const room = session.room.value!;
  const host = session.isHost.value;
  const mine = session.mySeats.value.some(({ id }) => id === seat.id);
  const onlyMine = mine && session.mySeats.value.length === 1;
  const setLevel = (bot: BotLevel): unknown => session.act({ type: 'edit-seat', seat: seat.id, change: { bot } });
  const freeing = seat.bot || mine ? `Remove ${seat.name}` : `Move ${seat.name} to the stands`;
  const free = (): unknown => session.act({ type: 'stand', seat: seat.id });
  // A person's seat is kept for them, but a bot cannot come back.
  const endsSeason = seat.bot && room.series && hasTakenPart(room.series, seat.id);
  return (
    <li class="seat">
      <span class="seat-bay">
        <SeatCar room={room} seat={seat} />
        {(mine || (host && seat.bot)) && (
          <button
            type="button"
            class="seat-edit"
            aria-label={`Change ${seat.name}’s car`}
            onClick={() => setEditing(true)}
          >
            <Icon name="pen" />
          </button>
        )}
      </span>
      <div class="seat-who">
        {mine ? <NameField session={session} seat={seat} hideLabel /> : <bdi class="seat-name">{seat.name}</bdi>}
        {seat.bot && host && (
          <select
            class="input seat-level"
            aria-label={`${seat.name}’s level`}
            value={seat.bot}
            onChange={({ currentTarget }) => setLevel(currentTarget.value as BotLevel)}
          >
            {BOT_LEVELS.map((level) => (
              <option key={level} value={level}>
                {BOT_WORDS[level]} bot
              </option>
            ))}
          </select>
        )}
        <SeatTags room={room} seat={seat} hideLevel={host} />
      </div>
      {(mine || host) && (
        <Button
          kind="quiet"
          icon={onlyMine ? 'eye' : 'close'}
          label={onlyMine ? 'Watch instead' : freeing}
          once
          onClick={endsSeason ? () => setRemoving(true) : free}
        />
      )}
      {removing && (
        <ConfirmDialog
          action={freeing}
          warning={`${seat.name} leaves the ${room.series?.format} for good. Its results so far stay in the standings.`}
          onConfirm={free}
          onClose={() => setRemoving(false)}
        />
      )}
      {editing && <SeatDialog session={session} seat={seat} onClose={() => setEditing(false)} />}
    </li>
  );
}
