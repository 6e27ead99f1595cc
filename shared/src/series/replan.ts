import { type Refusal, refuse } from '../refusal';
import { hasBegun, newSeries, type Series, type SeriesPlan, venueOf } from './series';

/** Heats of two cannot share out an odd field, and only a knockout has byes. */
export const smallestHeat = ({ format }: Pick<SeriesPlan, 'format'>): number => (format === 'knockout' ? 2 : 3);

/** A series under a new plan. Once it has begun, only the tracks still to come can change. */
export function replan(series: Series | undefined, plan: SeriesPlan): Series | Refusal {
  if (plan.heatSize < smallestHeat(plan)) return refuse('plan.heat-size');
  if (plan.format === 'knockout' && plan.qualifiers >= plan.heatSize) return refuse('plan.qualifiers');
  if (!series || !hasBegun(series)) return { ...newSeries(plan), absent: series?.absent ?? [] };
  const fixed = (['format', 'heatSize', 'qualifiers'] as const).some((name) => plan[name] !== series[name]);
  const moved = series.rounds.slice(0, series.reached).some((_, round) => {
    const [was, now] = [venueOf(series, round), venueOf(plan, round)];
    return was.id !== now.id || was.laps !== now.laps;
  });
  if (fixed || moved || (plan.format !== 'knockout' && plan.calendar.length < series.reached))
    return refuse('begun.plan');
  const rounds = plan.format === 'knockout' ? series.rounds : series.rounds.slice(0, plan.calendar.length);
  return { ...series, calendar: plan.calendar, rounds };
}
