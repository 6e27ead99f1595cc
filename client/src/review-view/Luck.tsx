import type { Race } from '@hairpin/shared/games/types';
import type { Luck } from '@hairpin/shared/review/delta';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { VNode } from 'preact';
import { Roundel } from '../board/pictures/Roundel';

/** Fair dice stay within one standard deviation two times in three, and within two 19 times in 20. */
function luckInWords({ passed, expected, spread }: Luck): string {
  const deviations = spread > 0 ? (passed - expected) / spread : 0;
  if (Math.abs(deviations) < 1) return t('asExpected');
  return t(`${deviations > 0 ? 'lucky' : 'unlucky'}.${Math.abs(deviations) < 2 ? 'little' : 'very'}`);
}

export function LuckTable({ race, luck }: { readonly race: Race; readonly luck: readonly Luck[] }): VNode {
  return (
    <>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{t('driver')}</th>
            <th scope="col">{t('dice')}</th>
            <th scope="col">{t('passed')}</th>
            <th scope="col">{t('expected')}</th>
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
      <p class="muted">{t('luckNote')}</p>
    </>
  );
}
