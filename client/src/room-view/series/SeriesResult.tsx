import { priceInWords } from '@hairpin/shared/garage/shop';
import type { RoomView } from '@hairpin/shared/protocol/room';
import { qualifiedFrom } from '@hairpin/shared/series/bracket';
import { finishesOf, pointsFor } from '@hairpin/shared/series/points';
import { APPEARANCE } from '@hairpin/shared/series/prize-money';
import { isOver } from '@hairpin/shared/series/series';
import { seriesResultText as t } from '@hairpin/shared/text/en/room/series-result';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';

export interface ResultColumn {
  readonly title: string;
  of(car: number): string | number;
}

/** What the room's last race was worth to its series, as columns for the results. None if it did not count. */
export function seriesColumns({ series, race, field }: RoomView): ResultColumn[] {
  const at = series?.rounds.findIndex((heats) => heats.some(({ result }) => result?.race === race)) ?? -1;
  if (!series || at < 0) return [];
  const round = series.rounds[at]!;
  const heat = round.find(({ result }) => result?.race === race)!;
  const { order, pay } = heat.result!;
  if (series.format === 'knockout') {
    const [won, lost] = round.length > 1 ? [t('through'), t('out')] : [t('champion'), ''];
    return [
      { title: t('result'), of: (car) => (qualifiedFrom(series, round, heat).includes(field[car]!) ? won : lost) },
    ];
  }
  const points: ResultColumn = {
    title: t('points'),
    of: (car) => `+${pointsFor(finishesOf(series, field[car]!)[at])}`,
  };
  if (!pay) return [points];
  return [
    points,
    { title: t('prize'), of: (car) => priceInWords(pay[order.indexOf(field[car]!)] ?? APPEARANCE, 'money') },
  ];
}

/** The way on from a race's results. Everyone leaves them in their own time. */
export function ContinueButton({
  session,
  onClick,
}: {
  readonly session: Session;
  readonly onClick: () => void;
}): VNode {
  const room = session.room.value!;
  const series = room.series!;
  const shops = series.format === 'campaign' && session.mySeats.value.length > 0;
  const counts = seriesColumns(room).length > 0;
  const where = isOver(series) ? 'podium' : shops ? 'shop' : series.format === 'knockout' ? 'bracket' : 'standings';
  return (
    <>
      {!counts && <p class="muted">{t('uncounted')}</p>}
      <div class="row">
        <Button kind="primary" icon="forward" onClick={onClick}>
          {counts ? t(`to.${where}`) : t('continue')}
        </Button>
      </div>
    </>
  );
}
