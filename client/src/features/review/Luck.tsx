import type { Race } from '@hairpin/shared/games/types';
import type { Luck } from '@hairpin/shared/review/delta';
import type { VNode } from 'preact';
import { Roundel } from '../../board/pictures/Roundel';

/** Fair dice stay within one standard deviation two times in three, and within two 19 times in 20. */
export function luckInWords({ passed, expected, spread }: Luck): string {
  const deviations = spread > 0 ? (passed - expected) / spread : 0;
  if (Math.abs(deviations) < 1) return 'As expected';
  const word = deviations > 0 ? 'lucky' : 'unlucky';
  return Math.abs(deviations) < 2 ? `A little ${word}` : `Very ${word}`;
}

export function LuckTable({ race, luck }: { readonly race: Race; readonly luck: readonly Luck[] }): VNode {
  return (
    <>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Driver</th>
            <th scope="col">Dice</th>
            <th scope="col">Passed</th>
            <th scope="col">Expected</th>
          </tr>
        </thead>
        <tbody>
          {luck.map((own, car) => (
            <tr key={car}>
              <th scope="row">
                <Roundel of={race.entrants[car]!} />
                <span>
                  {race.entrants[car]!.name} <small class="muted">{luckInWords(own)}</small>
                </span>
              </th>
              <td>{own.rolled}</td>
              <td>{own.passed}</td>
              <td>{own.expected.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Each die of every test, against the chance that it had. With fair dice, one driver in three is lucky or unlucky,
        and one in twenty very.
      </p>
    </>
  );
}
