import { canRerun, walkoverPlaces } from '@hairpin/shared/series/results';
import { type HeatPlace, heatAt, isPresent } from '@hairpin/shared/series/series';
import { heatActionsText as t } from '@hairpin/shared/text/en/room/heat-actions';
import { termText } from '@hairpin/shared/text/en/terms';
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
    <Dialog title={t('walkoverTitle', { heat: heatName(series, place) })} onClose={onClose}>
      <p>{knockout ? t('pickQualifiers', { n: places }) : t('pickScorers')}</p>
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
          {order.includes(id) && <b>{termText('place', { place: order.indexOf(id) + 1 })}</b>}
        </button>
      ))}
      <Button kind={order.length > 0 ? 'primary' : 'danger'} onClick={award}>
        {order.length > 0 ? t('award') : t('cancel')}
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
    return (
      <ConfirmButton
        icon="redo"
        action={t('rerun')}
        warning={t(series.format === 'campaign' ? 'rerunCampaignWarning' : 'rerunWarning', { heat: name })}
        onConfirm={() => session.act({ type: 'rerun', ...place })}
      />
    );
  }
  if (heatAt(series, place)!.result) return null;
  return (
    <>
      <Button kind="quiet" icon="last" onClick={() => setAwarding(true)}>
        {t('walkover')}
      </Button>
      {awarding && <WalkoverDialog session={session} place={place} onClose={() => setAwarding(false)} />}
    </>
  );
}
