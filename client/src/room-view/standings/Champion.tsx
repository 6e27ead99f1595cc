import type { RoomView } from '@hairpin/shared/protocol/room';
import { machineOf } from '@hairpin/shared/series/machine';
import { podium } from '@hairpin/shared/series/results';
import { standingsText as t } from '@hairpin/shared/text/en/room/standings';
import type { ComponentChildren, VNode } from 'preact';
import { Podium } from '../../board/pictures/Podium';
import { entrantOf } from './rounds';

export function Champion({
  room,
  children,
}: {
  readonly room: RoomView;
  readonly children?: ComponentChildren;
}): VNode {
  const best = podium(room.series!).map((id) => {
    const seat = room.settings.game === 'delta' ? room.seats.find((one) => one.id === id) : undefined;
    return seat ? { ...seat, ...machineOf(room, seat) } : entrantOf(room, id);
  });
  return (
    <section class="card stack champion">
      <h2>
        {best[0] ? t.rich('isChampion', { name: best[0].name, bdi: (inside) => <bdi>{inside}</bdi> }) : t('noChampion')}
      </h2>
      {best[0] && <Podium entrants={best} />}
      {children}
    </section>
  );
}
