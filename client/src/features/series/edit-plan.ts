import type { CommandOf } from '@hairpin/shared/protocol/commands';
import { smallestHeat } from '@hairpin/shared/series/replan';
import type { Format, SeriesPlan } from '@hairpin/shared/series/series';
import { seriesSetupText as t } from '@hairpin/shared/text/en/room/series-setup';
import { GAMES, MAX_CARS } from '@hairpin/shared/track/track';
import { OFFLINE } from '../../net/api-client';
import type { Session } from '../../net/session';
import { builtInTracks } from '../../tracks/catalogue';
import { toast } from '../../ui/Toast';

type Plan = CommandOf<'series'>['plan'];
export type CalendarEntry = Plan['calendar'][number];

const DEFAULTS: Readonly<Record<Format, { readonly races: number; readonly heatSize: number }>> = {
  championship: { races: 5, heatSize: MAX_CARS },
  knockout: { races: 3, heatSize: 4 },
  campaign: { races: 12, heatSize: MAX_CARS },
};

/** A calendar cut short, or filled out with the built-in tracks that it has used least. */
export async function resizeCalendar(
  calendar: readonly CalendarEntry[],
  length: number,
  heatSize: number,
): Promise<CalendarEntry[]> {
  const wideEnough = (await builtInTracks()).filter(({ field }) => GAMES.every((game) => field[game] >= heatSize));
  const entries = calendar.slice(0, length);
  const uses = ({ id }: CalendarEntry): number => entries.filter((entry) => entry.id === id).length;
  while (entries.length < length && wideEnough.length > 0)
    entries.push(wideEnough.toSorted((a, b) => uses(a) - uses(b))[0]!);
  if (entries.length < length) toast(OFFLINE.reason, 'error');
  return entries;
}

export function sendPlan(session: Session, { format, calendar, heatSize: wanted, qualifiers }: Plan): Promise<boolean> {
  const heatSize = Math.max(wanted, smallestHeat({ format }));
  const entries = calendar.map(({ id, laps }) => ({ id, laps }));
  const plan = { format, calendar: entries, heatSize, qualifiers: Math.min(qualifiers, heatSize - 1) };
  return session.act({ type: 'series', plan });
}

export function changePlan(session: Session, change: Partial<Plan>): Promise<boolean> {
  const series = session.room.value!.series!;
  return sendPlan(session, { ...series, calendar: [...series.calendar], ...change });
}

const firstCalendar = (format: Format, opener: readonly CalendarEntry[]): Promise<CalendarEntry[]> =>
  resizeCalendar(opener, DEFAULTS[format].races, DEFAULTS[format].heatSize);

/** Whether the host has done more to a calendar than choose its first track. */
async function isEdited({ format, calendar }: SeriesPlan): Promise<boolean> {
  const text = (entries: readonly CalendarEntry[]): string => entries.map(({ id, laps }) => `${id} ${laps}`).join();
  return text(calendar) !== text(await firstCalendar(format, calendar.slice(0, 1)));
}

/**
 * The plan that a series opens with. A calendar that the host has edited is carried over from the last format.
 * Otherwise it starts on the room's track, if that has the start places.
 */
export async function firstPlan(session: Session, format: Format): Promise<Plan> {
  const { track, settings, series } = session.room.value!;
  const game = format === 'campaign' ? 'delta' : settings.game;
  const before = series ?? session.you.value!.lastPlan;
  const { heatSize, qualifiers } = before?.format === format ? before : { ...DEFAULTS[format], qualifiers: 2 };
  const edited = before && (await isEdited(before)) ? before.calendar : [];
  const kept = edited.filter(({ field }) => field[game] >= smallestHeat({ format }));
  if (kept.length < edited.length) toast(t('tooNarrow'));
  if (kept.length > 0) {
    const places = Math.min(heatSize, ...kept.map(({ field }) => field[game]));
    return { format, calendar: kept, heatSize: places, qualifiers };
  }
  const calendar = await firstCalendar(
    format,
    track.field[game] >= heatSize ? [{ id: track.id, laps: settings.laps }] : [],
  );
  return { format, calendar, heatSize, qualifiers };
}
