import { HANDICAPS } from '@hairpin/shared/garage/handicap';
import { signed } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { counted } from '../../ui/words';

const OPTIONS = HANDICAPS.map((value) => ({ value, label: signed(value) }));

export function Handicaps({ session }: { readonly session: Session }): VNode {
  const { seats } = session.room.value!;
  const given = seats.filter(({ handicap }) => handicap !== 0).length;
  return (
    <Fold icon="dice" title="Handicaps" summary={given > 0 ? counted(given, 'player') : 'None'}>
      <p class="muted">Added to every die that a player tests. Give a child +1, or a parent −1.</p>
      {seats.map(({ id, name, handicap }) => (
        <Segmented<(typeof HANDICAPS)[number]>
          key={id}
          label={`${name}’s handicap`}
          options={OPTIONS}
          value={handicap as 0}
          onChange={(wanted) => session.act({ type: 'handicap', seat: id, handicap: wanted })}
        />
      ))}
    </Fold>
  );
}
