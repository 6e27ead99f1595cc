import { BOT_LEVELS, type BotLevel } from '@hairpin/shared/bots/roster/levels';
import type { Seat } from '@hairpin/shared/protocol/room';
import { hasTakenPart } from '@hairpin/shared/series/series';
import { seatsText as t } from '@hairpin/shared/text/en/room/seats';
import { termText } from '@hairpin/shared/text/en/terms';
import { signed } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { hostTitle, isAway } from './away';
import { NameField } from './NameField';
import { carOf, choosesCars, SeatCar, type SeatProps } from './SeatCar';

const SeatDialog = lazy(
  async () => (await import('./SeatDialog')).SeatDialog,
  () => null,
);

const botLabel = (level: BotLevel): string => t('bot', { level: termText(`bot.${level}`) });

export function SeatTags({ room, seat, hideLevel }: SeatProps & { readonly hideLevel?: boolean }): VNode {
  const car = carOf({ room, seat }).name;
  const role = hostTitle(room, seat.owner);
  return (
    <span class="seat-tags">
      {seat.bot && !hideLevel && (
        <span class="tag">
          <Icon name="bot" />
          {botLabel(seat.bot)}
        </span>
      )}
      {role && (
        <span class="tag">
          <Icon name="crown" />
          {role}
        </span>
      )}
      {isAway(room, seat) && <span class="tag">{t('away')}</span>}
      {seat.ready && !seat.bot && (
        <span class="tag ready">
          <Icon name="check" />
          {t('ready')}
        </span>
      )}
      {seat.wins > 0 && (
        <span class="tag bright">
          <Icon name="trophy" />
          {t('wins', { n: seat.wins })}
        </span>
      )}
      {choosesCars(room) && (
        <span class="tag">
          {room.settings.balanced ? (
            <bdi>{car}</bdi>
          ) : (
            t.rich('car', { car, grade: seat.grade, bdi: (inside) => <bdi>{inside}</bdi> })
          )}
        </span>
      )}
      {room.settings.game === 'delta' && seat.handicap !== 0 && (
        <span class="tag">
          <Icon name="dice" />
          {t('handicap', { n: signed(seat.handicap) })}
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
  const { name } = seat;
  const removeLabel = seat.bot || mine ? t('remove', { name }) : t('unseat', { name });
  const free = (): unknown => session.act({ type: 'stand', seat: seat.id });
  // A person's seat is kept for them, but a bot cannot come back.
  const endsSeason = seat.bot && room.series && hasTakenPart(room.series, seat.id);
  return (
    <li class="seat">
      <span class="seat-picture">
        <SeatCar room={room} seat={seat} />
        {(mine || (host && seat.bot)) && (
          <button type="button" class="seat-edit" aria-label={t('edit', { name })} onClick={() => setEditing(true)}>
            <Icon name="pen" />
          </button>
        )}
      </span>
      <div class="seat-details">
        {mine ? <NameField session={session} seat={seat} hideLabel /> : <bdi class="seat-name">{seat.name}</bdi>}
        {seat.bot && host && (
          <select
            class="input seat-level"
            aria-label={t('level', { name })}
            value={seat.bot}
            onChange={({ currentTarget }) => setLevel(currentTarget.value as BotLevel)}
          >
            {BOT_LEVELS.map((level) => (
              <option key={level} value={level}>
                {botLabel(level)}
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
          label={onlyMine ? t('watch') : removeLabel}
          once
          onClick={endsSeason ? () => setRemoving(true) : free}
        />
      )}
      {removing && room.series && (
        <ConfirmDialog
          action={removeLabel}
          warning={t('botLeaves', { name, format: room.series.format })}
          onConfirm={free}
          onClose={() => setRemoving(false)}
        />
      )}
      {editing && <SeatDialog session={session} seat={seat} onClose={() => setEditing(false)} />}
    </li>
  );
}
