import { POINTS } from '@hairpin/shared/series/points';
import { smallestHeat } from '@hairpin/shared/series/replan';
import type { Format } from '@hairpin/shared/series/series';
import { seriesSetupText as t } from '@hairpin/shared/text/en/room/series-setup';
import { MAX_CARS } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Panel } from '../../room-view/layout/Panel';
import { NextHeat } from '../../room-view/series/NextHeat';
import { HeatActions } from '../../room-view/standings/HeatActions';
import { Standings } from '../../room-view/standings/Standings';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { Calendar } from './Calendar';
import { changePlan, firstPlan, sendPlan } from './edit-plan';

/** Opens a series with a first plan that is ready to race. */
export async function openSeries(session: Session, format: Format): Promise<void> {
  const plan = await firstPlan(session, format);
  if (plan.calendar.length > 0) await sendPlan(session, plan);
}

const between = (least: number, most: number): { value: number; label: string }[] =>
  Array.from({ length: most - least + 1 }, (_, i) => ({ value: least + i, label: String(least + i) }));

function HeatSizes({ session }: { readonly session: Session }): VNode {
  const series = session.room.value!.series!;
  const disabled = !session.isHost.value;
  return (
    <div class="heat-sizes">
      <Segmented
        label={t('heatSize')}
        options={between(smallestHeat(series), MAX_CARS)}
        value={series.heatSize}
        disabled={disabled}
        onChange={(heatSize) => changePlan(session, { heatSize })}
      />
      {series.format === 'knockout' && (
        <Segmented
          label={t('qualifiers')}
          options={between(1, series.heatSize - 1)}
          value={series.qualifiers}
          disabled={disabled}
          onChange={(qualifiers) => changePlan(session, { qualifiers })}
        />
      )}
    </div>
  );
}

/** A series' plan, in the lobby. */
export function SeriesPlan({ session }: { readonly session: Session }): VNode {
  const { series } = session.room.value!;
  const knockout = series!.format === 'knockout';
  return (
    <>
      <p>{t(`about.${series!.format}`, { points: POINTS.join(', ') })}</p>
      <Calendar session={session} />
      {knockout ? (
        <HeatSizes session={session} />
      ) : (
        <Fold icon="flag" title={t('heats')} summary={t('heatsSummary', { n: series!.heatSize })}>
          <HeatSizes session={session} />
        </Fold>
      )}
    </>
  );
}

/** Offers to bring the field up to its next multiple of four. */
export function FillWithBots({ session }: { readonly session: Session }): VNode | null {
  const { seats, settings } = session.room.value!;
  const wanted = Math.min(settings.seats, 4 * Math.floor(seats.length / 4) + 4);
  if (wanted <= seats.length + 1) return null;
  return (
    <Button icon="people" onClick={() => session.act({ type: 'fill', level: 'normal', seats: wanted })}>
      {t('fill', { n: wanted })}
    </Button>
  );
}

/** The first round, which changes as people come and go. One heat needs no draw, but the host may still award it. */
export function Draw({ session }: { readonly session: Session }): VNode {
  const heats = session.room.value!.series!.rounds[0]!.length;
  return (
    <>
      {heats > 1 && (
        <Panel name="draw" title={t('draw')} note={t('heatCount', { n: heats })}>
          <Standings session={session} />
        </Panel>
      )}
      <NextHeat session={session}>
        {heats === 1 && session.isHost.value && <HeatActions session={session} place={{ round: 0, heat: 0 }} />}
      </NextHeat>
    </>
  );
}
