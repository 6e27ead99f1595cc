import { ordinal } from '@hairpin/shared/commentary/race-log';
import { canRerun, walkoverPlaces } from '@hairpin/shared/series/results';
import { type HeatPlace, heatAt, isPresent } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { EntrantName } from './EntrantName';
import { heatName } from './rounds';

interface HeatProps {
  readonly session: Session;
  readonly place: HeatPlace;
}

function WalkoverDialog({ session, place, onClose }: HeatProps & { readonly onClose: () => void }): VNode {
  const room = session.room.value!;
  const series = room.series!;
  const { field } = heatAt(series, place)!;
  const places = walkoverPlaces(series, place);
  const knockout = series.format === 'knockout';
  const present = field.filter((id) => isPresent(series, id));
  const [picked, setPicked] = useState(knockout && present.length <= places ? present : []);
  // The draw may change while the dialog is open.
  const order = picked.filter((id) => field.includes(id));
  const pick = (id: string): void =>
    setPicked(order.includes(id) ? order.filter((other) => other !== id) : [...order, id]);
  const award = async (): Promise<void> => {
    if (await session.act({ type: 'walkover', ...place, order })) onClose();
  };
  return (
    <Dialog title={`Walkover: ${heatName(series, place)}`} onClose={onClose}>
      <p>
        Nobody races.{' '}
        {knockout
          ? `Pick ${places > 1 ? `up to ${places} to go` : 'who goes'} through. The rest are out.`
          : 'Pick who scores, the winner first. The rest miss the race.'}
      </p>
      {field.map((id) => (
        <button
          key={id}
          type="button"
          class="pick walkover-pick"
          aria-pressed={order.includes(id)}
          disabled={!order.includes(id) && order.length >= places}
          onClick={() => pick(id)}
        >
          <EntrantName room={room} id={id} />
          {order.includes(id) && <b>{ordinal(order.indexOf(id) + 1)}</b>}
        </button>
      ))}
      <Button kind={order.length > 0 ? 'primary' : 'danger'} onClick={award}>
        {order.length > 0 ? 'Award walkover' : 'Cancel the heat for everyone'}
      </Button>
    </Dialog>
  );
}

/** A walkover for a heat still to run, or a rerun of one just decided. */
export function HeatActions({ session, place }: HeatProps): VNode | null {
  const [awarding, setAwarding] = useState(false);
  const series = session.room.value!.series!;
  const name = heatName(series, place);
  if (canRerun(series, place)) {
    const undone = series.format === 'campaign' ? ', along with its prizes, its damage and the shopping since' : '';
    return (
      <ConfirmButton
        icon="redo"
        action="Rerun"
        warning={`${name} is raced again. Its result is wiped${undone}. The rest of its round stands.`}
        onConfirm={() => session.act({ type: 'rerun', ...place })}
      />
    );
  }
  if (heatAt(series, place)!.result) return null;
  return (
    <>
      <Button kind="quiet" icon="last" onClick={() => setAwarding(true)}>
        Walkover
      </Button>
      {awarding && <WalkoverDialog session={session} place={place} onClose={() => setAwarding(false)} />}
    </>
  );
}
