import type { RoomView } from '@hairpin/shared/protocol/room';
import { type Finish, POINTS, pointsFor, pointsTable } from '@hairpin/shared/series/points';
import { venueOf } from '@hairpin/shared/series/series';
import { standingsText as t } from '@hairpin/shared/text/en/room/standings';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { EntrantName } from './EntrantName';

function Cell({ finish }: { readonly finish: Finish | undefined }): VNode {
  if (finish === undefined) return <td />;
  const [text, words] =
    typeof finish === 'number'
      ? [pointsFor(finish), termText('place', { place: finish })]
      : [t(`score.${finish}`), t(`finish.${finish}`)];
  return (
    <td title={words}>
      <span class="score" data-finish={finish}>
        {text}
      </span>
    </td>
  );
}

interface PointsTableProps {
  readonly room: RoomView;
  /** The seats to mark. */
  readonly mine: readonly string[];
  /** Nobody can scroll a TV, so it gets only the latest races, and a long table in two halves. */
  readonly tv?: boolean;
}

export const rowsOnTv = (entrants: number): number => (entrants > 10 ? Math.ceil(entrants / 2) : entrants);

export function PointsTable({ room, mine, tv }: PointsTableProps): VNode {
  const series = room.series!;
  const table = pointsTable(series);
  const rows = tv ? rowsOnTv(table.length) : table.length;
  const split = rows < table.length;
  const rounds = Array.from({ length: series.reached }, (_, round) => round).slice(split ? -4 : tv ? -8 : 0);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="points-scroller" tabIndex={0} aria-label={t('standings')}>
        {(split ? [0, rows] : [0]).map((first) => (
          <table key={first} class="points" aria-label={t('points')}>
            <thead>
              <tr>
                <th scope="col">{t('driver')}</th>
                <th scope="col">{t('points')}</th>
                {rounds.map((round) => (
                  <th key={round} scope="col" title={venueOf(series, round).name}>
                    {t('raceColumn', { n: round + 1 })}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.slice(first, first + rows).map(({ entrant, points, finishes }, place) => (
                <tr key={entrant} data-mine={mine.includes(entrant) || undefined}>
                  <th scope="row">
                    <span class="entrant-name">
                      <span class="place">{first + place + 1}</span>
                      <EntrantName room={room} id={entrant} />
                    </span>
                  </th>
                  <td class="total">{points}</td>
                  {rounds.map((round) => (
                    <Cell key={round} finish={finishes[round]} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </section>
      <p class="muted">{t('scoring', { points: POINTS.join(', ') })}</p>
    </>
  );
}
