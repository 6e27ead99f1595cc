import type { CommandOf } from '@hairpin/shared/protocol/commands';
import { smallestHeat } from '@hairpin/shared/series/plan';
import type { Format } from '@hairpin/shared/series/series';
import { GAMES, MAX_CARS } from '@hairpin/shared/track/track';
import { OFFLINE } from '../../net/api';
import type { Session } from '../../net/session';
import { toast } from '../../ui/Toast';
import { builtInTracks } from '../lobby/catalogue';

type Plan = CommandOf<'series'>['plan'];
export type Stop = Plan['calendar'][number];

const FIRST_PLANS: Readonly<Record<Format, { readonly races: number; readonly heatSize: number }>> = {
  championship: { races: 5, heatSize: MAX_CARS },
  knockout: { races: 3, heatSize: 4 },
  campaign: { races: 12, heatSize: MAX_CARS },
};

/** A calendar cut short, or filled out with the built-in tracks that it has used least. */
export async function resized(calendar: readonly Stop[], length: number, heatSize: number): Promise<Stop[]> {
  const roomy = (await builtInTracks()).filter(({ field }) => GAMES.every((game) => field[game] >= heatSize));
  const stops = calendar.slice(0, length);
  const uses = ({ id }: Stop): number => stops.filter((stop) => stop.id === id).length;
  while (stops.length < length && roomy.length > 0) stops.push(roomy.toSorted((a, b) => uses(a) - uses(b))[0]!);
  if (stops.length < length) toast(OFFLINE.reason, 'error');
  return stops;
}

function propose(session: Session, { format, calendar, heatSize: wanted, qualifiers }: Plan): Promise<boolean> {
  const heatSize = Math.max(wanted, smallestHeat({ format }));
  const stops = calendar.map(({ id, laps }) => ({ id, laps }));
  const plan = { format, calendar: stops, heatSize, qualifiers: Math.min(qualifiers, heatSize - 1) };
  return session.act({ type: 'series', plan });
}

export function changePlan(session: Session, change: Partial<Plan>): Promise<boolean> {
  const series = session.room.value!.series!;
  return propose(session, { ...series, calendar: [...series.calendar], ...change });
}

/** Opens a series that is ready to race, starting on the room's track if that has the start places. */
export async function openSeries(session: Session, format: Format): Promise<void> {
  const { track, settings } = session.room.value!;
  const { races, heatSize } = FIRST_PLANS[format];
  const fits = track.field[format === 'campaign' ? 'delta' : settings.game] >= heatSize;
  const calendar = await resized(fits ? [{ id: track.id, laps: settings.laps }] : [], races, heatSize);
  if (calendar.length > 0) await propose(session, { format, calendar, heatSize, qualifiers: 2 });
}
