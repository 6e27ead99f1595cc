/** What can happen is never called 0%, nor what can fail 100%. Sums of chances are a little off, hence the slack. */
export function percent(chance: number): string {
  const SLACK = 1e-12;
  const rounded = Math.round(100 * (chance + SLACK));
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 - SLACK ? '>99%' : `${rounded}%`;
}

export const signed = (count: number): string => (count > 0 ? `+${count}` : String(count).replace('-', '−'));
