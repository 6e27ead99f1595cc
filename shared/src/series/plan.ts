import { type Refusal, refuse } from '../refusal';
import { hasBegun, newSeries, type Plan, type Series } from './series';

/** Heats of two cannot share out an odd field, and only a knockout has byes. */
export const smallestHeat = ({ format }: Pick<Plan, 'format'>): number => (format === 'knockout' ? 2 : 3);

/** The rounds whose tracks are history. */
export const roundsRaced = ({ rounds }: Series): number =>
  rounds.findLastIndex((round) => round.some(({ result }) => result && result.race > 0)) + 1;

/** A series under a new plan. Once it has begun, only the tracks still to come can change. */
export function replan(series: Series | undefined, plan: Plan): Series | Refusal {
  if (plan.heatSize < smallestHeat(plan)) return refuse('plan', 'A heat for points needs room for at least 3 cars.');
  if (plan.format === 'knockout' && plan.qualifiers >= plan.heatSize)
    return refuse('plan', 'Fewer must go through from a heat than start it.');
  if (!series || !hasBegun(series)) return { ...newSeries(plan), absent: series?.absent ?? [] };
  const fixed = (['format', 'heatSize', 'qualifiers'] as const).some((name) => plan[name] !== series[name]);
  const raced = series.calendar.slice(0, roundsRaced(series));
  if (fixed || raced.some(({ id }, round) => plan.calendar[round]?.id !== id))
    return refuse('begun', 'The series has begun, so only the tracks still to come can change.');
  const rounds = plan.format === 'knockout' ? series.rounds : series.rounds.slice(0, plan.calendar.length);
  return { ...series, calendar: plan.calendar, rounds };
}
