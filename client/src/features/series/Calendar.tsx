import { isComplete, isOver, MAX_CALENDAR } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { VenuePicture } from '../../room-view/series/VenuePicture';
import { Laps, TrackPicker } from '../../room-view/settings/track-controls';
import { EntrantName } from '../../room-view/standings/EntrantName';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { counted, lapsInWords } from '../../ui/words';
import { type CalendarEntry, changePlan, resized } from './edit-plan';

/** How many of the calendar's tracks have been raced on, and so are fixed. */
const fixedIn = (session: Session): number => session.room.value!.series!.reached;

interface VenueDialogProps {
  readonly session: Session;
  readonly at: number;
  /** Given where the track has moved to, or nothing to close the dialog. */
  readonly onMove: (at?: number) => void;
}

function VenueDialog({ session, at, onMove }: VenueDialogProps): VNode {
  const [picking, setPicking] = useState(false);
  const { series, settings } = session.room.value!;
  const stops: readonly CalendarEntry[] = series!.calendar;
  const venue = series!.calendar[at]!;
  const put = (id: string, laps: number): Promise<boolean> =>
    changePlan(session, { calendar: stops.with(at, { id, laps }) });
  const arrange = async (calendar: CalendarEntry[], to?: number): Promise<void> => {
    if (await changePlan(session, { calendar })) onMove(to);
  };
  const swap = (to: number): Promise<void> => arrange(stops.with(at, stops[to]!).with(to, venue), to);
  return (
    <Dialog title={`${at + 1}. ${venue.name}`} onClose={() => onMove()}>
      <VenuePicture venue={venue} game={settings.game} />
      <div class="row track-tools">
        <Button icon="swap" onClick={() => setPicking(true)}>
          Change track
        </Button>
        <Laps track={venue} laps={venue.laps} onChange={(laps) => put(venue.id, laps)} />
      </div>
      <div class="row">
        <Button icon="back" disabled={at <= fixedIn(session)} onClick={() => swap(at - 1)}>
          Earlier
        </Button>
        <Button icon="forward" disabled={at === stops.length - 1} onClick={() => swap(at + 1)}>
          Later
        </Button>
        <Button
          kind="danger"
          icon="trash"
          disabled={stops.length === 1}
          onClick={() => arrange(stops.toSpliced(at, 1))}
        >
          Remove
        </Button>
      </div>
      {picking && <TrackPicker game={settings.game} chosen={venue.id} onPick={put} onClose={() => setPicking(false)} />}
    </Dialog>
  );
}

function Length({ session }: { readonly session: Session }): VNode {
  const { calendar, heatSize, format } = session.room.value!.series!;
  const noun = format === 'knockout' ? 'track' : 'race';
  const { length } = calendar;
  const to = (wanted: number) => async () =>
    changePlan(session, { calendar: await resized(calendar, wanted, heatSize) });
  return (
    <div class="row">
      <div class="laps calendar-length">
        <Button
          icon="minus"
          label={`Fewer ${noun}s`}
          disabled={length <= Math.max(1, fixedIn(session))}
          onClick={to(length - 1)}
        />
        <output aria-label="Length">{counted(length, noun)}</output>
        <Button icon="plus" label={`More ${noun}s`} disabled={length >= MAX_CALENDAR} onClick={to(length + 1)} />
      </div>
      <p class="muted grow">Pick a track to change it.</p>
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
      <ol class="calendar" aria-label="Calendar">
        {calendar.map((venue, at) => (
          <li key={at} class="venue" aria-current={at === next ? 'step' : undefined}>
            <span class="venue-number">{at + 1}</span>
            <VenuePicture venue={venue} game={room.settings.game} />
            <b>{venue.name}</b>
            {winnerAt(at) ? (
              <EntrantName room={room} id={winnerAt(at)!} />
            ) : (
              <span class="muted">{lapsInWords(venue, venue.laps)}</span>
            )}
            {host && at >= fixedIn(session) && (
              <button
                type="button"
                class="venue-edit"
                aria-label={`Change ${at + 1}. ${venue.name}`}
                onClick={() => setOpen(at)}
              >
                <Icon name="pen" />
              </button>
            )}
          </li>
        ))}
      </ol>
      {host && <Length session={session} />}
      {host && open !== undefined && calendar[open] && <VenueDialog session={session} at={open} onMove={setOpen} />}
    </div>
  );
}
