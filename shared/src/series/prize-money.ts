import type { Funds } from '../garage/team';
import { pointsTable } from './points';
import { type HeatResult, heatOf, isComplete, type Series } from './series';

/** By place. Anyone further back, out of the race or not in it gets the last. */
export const PRIZES = [400, 360, 330, 300] as const;
export const APPEARANCE = PRIZES[3];

/** A catch-up bonus: so much for each point behind the leader as a race starts, up to a limit. */
export const UNDERDOG = { perPoint: 10, most: 200 } as const;

/** For each round, whatever the result. */
export const EXPERIENCE = 2;

/** What each entrant in a result is paid. `series` is as it was before that result. */
export function prizeMoney(series: Series, { order, classified }: HeatResult): number[] {
  // The round's earlier heats are left out, or racing late in it would pay better.
  const table = pointsTable({ ...series, rounds: series.rounds.slice(0, -1) });
  return order.map((entrant, index) => {
    const behind = table[0]!.points - (table.find((row) => row.entrant === entrant)?.points ?? 0);
    const prize = (index < classified ? PRIZES[index] : undefined) ?? APPEARANCE;
    return prize + Math.min(UNDERDOG.most, behind * UNDERDOG.perPoint);
  });
}

/** What an entrant has been paid for each round so far. A round that was missed, or came before they joined, pays too. */
export function payByRound({ rounds }: Series, entrant: string): number[] {
  return rounds.flatMap((round) => {
    const result = heatOf(round, entrant)?.result;
    if (!result && !isComplete(round)) return [];
    return [result?.pay?.[result.order.indexOf(entrant)] ?? APPEARANCE];
  });
}

/** What a team has left to spend. */
export function fundsOf(series: Series, entrant: string): Funds {
  const payments = payByRound(series, entrant);
  const { spent } = series.teams[entrant]!;
  return {
    money: payments.reduce((sum, pay) => sum + pay, 0) - spent.money,
    experience: payments.length * EXPERIENCE - spent.experience,
  };
}
