import type { HeatPlace } from '@hairpin/shared/series/series';
import { heatActionsText as t } from '@hairpin/shared/text/en/room/heat-actions';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Fold } from '../../ui/Field';
import { Bracket } from './Bracket';
import { HeatActions } from './HeatActions';
import { PointsTable } from './PointsTable';

/** The bracket or the points table. Between races, the host's actions are on each heat. */
export function Standings({ session }: { readonly session: Session }): VNode {
  const room = session.room.value!;
  const { format, rounds, reached } = room.series!;
  const mine = session.mySeats.value.map(({ id }) => id);
  const mayAct = session.isHost.value && room.status !== 'racing';
  const actions = mayAct ? (place: HeatPlace) => <HeatActions session={session} place={place} /> : undefined;
  if (format === 'knockout') return <Bracket room={room} mine={mine} actions={actions} />;
  const heats = <Bracket room={room} mine={mine} actions={actions} from={Math.max(0, reached - 1)} />;
  if (reached === 0) return heats;
  return (
    <div class="stack">
      <PointsTable room={room} mine={mine} />
      {(mayAct || rounds.at(-1)!.length > 1) && (
        <Fold icon="flag" title={mayAct ? t('title') : t('heats')}>
          {heats}
        </Fold>
      )}
    </div>
  );
}
