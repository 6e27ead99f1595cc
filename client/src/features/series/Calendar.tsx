import { isComplete, isOver, MAX_CALENDAR } from '@hairpin/shared/series/series';
import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { seriesSetupText as t } from '@hairpin/shared/text/en/room/series-setup';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { VenuePicture } from '../../room-view/series/VenuePicture';
import { Laps, raceLength, TrackPicker } from '../../room-view/settings/track-controls';
import { EntrantName } from '../../room-view/standings/EntrantName';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { type CalendarEntry, changePlan, resizeCalendar } from './edit-plan';

/** How many of the calendar's tracks have been raced on, and so are fixed. */
const racedCount = (session: Session): number => session.room.value!.series!.reached;

interface VenueDialogProps {
  readonly session: Session;
  readonly at: number;
  /** Given where the track has moved to, or nothing to close the dialog. */
  readonly onMove: (at?: number) => void;
}

function VenueDialog({ session, at, onMove }: VenueDialogProps): VNode {
  const [picking, setPicking] = useState(false);
  const { series, settings } = session.room.value!;
  const entries: readonly CalendarEntry[] = series!.calendar;
  const venue = series!.calendar[at]!;
  const put = (id: string, laps: number): Promise<boolean> =>
    changePlan(session, { calendar: entries.with(at, { id, laps }) });
  const arrange = async (calendar: CalendarEntry[], to?: number): Promise<void> => {
    if (await changePlan(session, { calendar })) onMove(to);
  };
  const swap = (to: number): Promise<void> => arrange(entries.with(at, entries[to]!).with(to, venue), to);
  return (
    <Dialog title={t('venue', { n: at + 1, name: venue.name })} onClose={() => onMove()}>
      <VenuePicture venue={venue} game={settings.game} />
      <div class="row track-tools">
        <Button icon="swap" onClick={() => setPicking(true)}>
          {lobbyText('changeTrack')}
        </Button>
        <Laps track={venue} laps={venue.laps} onChange={(laps) => put(venue.id, laps)} />
      </div>
      <div class="row">
        <Button icon="back" disabled={at <= racedCount(session)} onClick={() => swap(at - 1)}>
          {t('earlier')}
        </Button>
        <Button icon="forward" disabled={at === entries.length - 1} onClick={() => swap(at + 1)}>
          {t('later')}
        </Button>
        <Button
          kind="danger"
          icon="trash"
          disabled={entries.length === 1}
          onClick={() => arrange(entries.toSpliced(at, 1))}
        >
          {t('remove')}
        </Button>
      </div>
      {picking && <TrackPicker game={settings.game} chosen={venue.id} onPick={put} onClose={() => setPicking(false)} />}
    </Dialog>
  );
}

function CalendarLength({ session }: { readonly session: Session }): VNode {
  const { calendar, heatSize, format } = session.room.value!.series!;
  const unit = format === 'knockout' ? 'tracks' : 'races';
  const { length } = calendar;
  const to = (wanted: number) => async () =>
    changePlan(session, { calendar: await resizeCalendar(calendar, wanted, heatSize) });
  return (
    <div class="row">
      <div class="laps calendar-length">
        <Button
          icon="minus"
          label={t(`fewer.${unit}`)}
          disabled={length <= Math.max(1, racedCount(session))}
          onClick={to(length - 1)}
        />
        <output aria-label={t('length')}>{t(`length.${unit}`, { n: length })}</output>
        <Button icon="plus" label={t(`more.${unit}`)} disabled={length >= MAX_CALENDAR} onClick={to(length + 1)} />
      </div>
      <p class="muted grow">{t('pickTrack')}</p>
    </div>
  );
}

/** The tracks in order, with their winners. The host can change those still to come. */
export function Calendar({ session }: { readonly session: Session }): VNode {
  const [open, setOpen] = useState<number>();
  const room = session.room.value!;
  const series = room.series!;
  const { calendar, rounds } = series;
  const host = session.isHost.value;
  const next = isOver(series) ? undefined : (rounds.length - 1) % calendar.length;
  const winnerAt = (at: number): string | undefined => {
    const round = rounds[at];
    const result = round?.length === 1 && isComplete(round) ? round[0]!.result : undefined;
    return result?.classified ? result.order[0] : undefined;
  };
  return (
    <div class="stack">
      <ol class="calendar" aria-label={t('calendar')}>
        {calendar.map((venue, at) => (
          <li key={at} class="venue" aria-current={at === next ? 'step' : undefined}>
            <span class="venue-number">{at + 1}</span>
            <VenuePicture venue={venue} game={room.settings.game} />
            <b>{venue.name}</b>
            {winnerAt(at) ? (
              <EntrantName room={room} id={winnerAt(at)!} />
            ) : (
              <span class="muted">{raceLength(venue, venue.laps)}</span>
            )}
            {host && at >= racedCount(session) && (
              <button
                type="button"
                class="venue-edit"
                aria-label={t('changeVenue', { n: at + 1, name: venue.name })}
                onClick={() => setOpen(at)}
              >
                <Icon name="pen" />
              </button>
            )}
          </li>
        ))}
      </ol>
      {host && <CalendarLength session={session} />}
      {host && open !== undefined && calendar[open] && <VenueDialog session={session} at={open} onMove={setOpen} />}
    </div>
  );
}
