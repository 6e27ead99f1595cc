import { smallestHeat } from '@hairpin/shared/series/plan';
import { POINTS } from '@hairpin/shared/series/points';
import type { Format } from '@hairpin/shared/series/series';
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
import { counted } from '../../ui/words';
import { Calendar } from './Calendar';
import { changePlan } from './edit-plan';

export { openSeries } from './edit-plan';

const PITCHES: Readonly<Record<Format, string>> = {
  championship: `A season of races, scoring ${POINTS.join(', ')}. Anyone can join late or miss a race.`,
  knockout: 'The first in each heat go through, until one is left. Those not racing watch.',
  campaign:
    'Everyone starts as a rookie in a sedan, with damage on. Prize money buys parts, and experience buys skills. It waits at this link between evenings.',
};

const between = (least: number, most: number): { value: number; label: string }[] =>
  Array.from({ length: most - least + 1 }, (_, i) => ({ value: least + i, label: String(least + i) }));

function HeatSizes({ session }: { readonly session: Session }): VNode {
  const series = session.room.value!.series!;
  const disabled = !session.isHost.value;
  return (
    <div class="heat-sizes">
      <Segmented
        label="Most cars in a heat"
        options={between(smallestHeat(series), MAX_CARS)}
        value={series.heatSize}
        disabled={disabled}
        onChange={(heatSize) => changePlan(session, { heatSize })}
      />
      {series.format === 'knockout' && (
        <Segmented
          label="How many go through"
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
      <p>{PITCHES[series!.format]}</p>
      <Calendar session={session} />
      {knockout ? (
        <HeatSizes session={session} />
      ) : (
        <Fold icon="flag" title="Heats" summary={`With more than ${series!.heatSize} cars`}>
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
      Fill to {wanted} with bots
    </Button>
  );
}

/** The first round, which changes as people come and go. One heat needs no draw, but the host may still award it. */
export function Draw({ session }: { readonly session: Session }): VNode {
  const heats = session.room.value!.series!.rounds[0]!.length;
  return (
    <>
      {heats > 1 && (
        <Panel name="draw" title="The draw" note={counted(heats, 'heat')}>
          <Standings session={session} />
        </Panel>
      )}
      <NextHeat session={session}>
        {heats === 1 && session.isHost.value && <HeatActions session={session} place={{ round: 0, heat: 0 }} />}
      </NextHeat>
    </>
  );
}
