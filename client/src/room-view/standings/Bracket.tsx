import './bracket.css';
import type { RoomView } from '@hairpin/shared/protocol/room';
import { goingThrough, qualifiedFrom, roundsToCome } from '@hairpin/shared/series/bracket';
import { type HeatPlace, heatAt, isContested, isPresent, nextHeat, venueOf } from '@hairpin/shared/series/series';
import { standingsText as t } from '@hairpin/shared/text/en/room/standings';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../ui/Icon';
import { EntrantName } from './EntrantName';
import { heatName, roundName } from './rounds';

interface BracketProps {
  readonly room: RoomView;
  /** The seats to mark. */
  readonly mine: readonly string[];
  /** The first round shown. */
  readonly from?: number;
  /** What the host can do to a heat. */
  readonly actions?: ((place: HeatPlace) => ComponentChildren) | undefined;
}

function HeatCard({ room, mine, actions, place }: BracketProps & { readonly place: HeatPlace }): VNode {
  const series = room.series!;
  const heat = heatAt(series, place)!;
  const { field, result } = heat;
  const round = series.rounds[place.round]!;
  const knockout = series.format === 'knockout';
  const through = knockout ? qualifiedFrom(series, round, heat) : [];
  const next = nextHeat(series);
  const isNext = next?.round === place.round && next.heat === place.heat;
  const unraced = result?.race === 0 && (isContested(heat) || !knockout ? t('walkover') : t('bye'));
  const qualifiers =
    knockout && !result && round.length > 1 && t('qualifiers', { n: goingThrough(series, field.length, round.length) });
  const name = heatName(series, place);
  const outcomeOf = (id: string): ComponentChildren => {
    if (through.includes(id)) {
      const [icon, words] =
        round.length > 1 ? (['forward', t('through')] as const) : (['trophy', t('champion')] as const);
      return (
        <span class="through" role="img" aria-label={words}>
          <Icon name={icon} />
        </span>
      );
    }
    const missing = result ? result.race > 0 && !result.order.includes(id) : !isPresent(series, id);
    return missing && <small class="muted">{result ? t('noShow') : t('absent')}</small>;
  };
  return (
    <section class="heat" aria-label={name} aria-current={isNext ? 'step' : undefined}>
      <header>
        <b>{round.length > 1 ? t('heat', { n: place.heat + 1 }) : t('cars', { n: field.length })}</b>
        <small>{unraced || qualifiers}</small>
        {isNext && <span class="tag bright">{room.status === 'racing' ? t('racing') : t('next')}</span>}
      </header>
      <ol class="heat-field">
        {[...new Set([...(result?.order ?? []), ...field])].map((id) => (
          <li
            key={id}
            data-mine={mine.includes(id) || undefined}
            data-out={(knockout && round.length > 1 && result && !through.includes(id)) || undefined}
          >
            <EntrantName room={room} id={id} />
            {outcomeOf(id)}
          </li>
        ))}
      </ol>
      {actions?.(place)}
    </section>
  );
}

const UndrawnHeat = ({ size, name }: { readonly size: number; readonly name: string }): VNode => (
  <div class="heat undrawn">
    <header>
      {name && <b>{name}</b>}
      <small>{size > 1 ? t('cars', { n: size }) : t('bye')}</small>
    </header>
    {Array.from({ length: size }, (_, slot) => (
      <i key={slot} />
    ))}
  </div>
);

/** The rounds side by side. A knockout's runs on to its final. */
export function Bracket(props: BracketProps): VNode {
  const series = props.room.series!;
  const drawn = series.rounds.map((heats, round) =>
    heats.map((_, heat) => <HeatCard key={heat} {...props} place={{ round, heat }} />),
  );
  const toCome = (series.format === 'knockout' ? roundsToCome(series) : []).map((sizes) =>
    sizes.map((size, heat) => (
      <UndrawnHeat key={heat} size={size} name={sizes.length > 1 ? t('heat', { n: heat + 1 }) : ''} />
    )),
  );
  return (
    <div class="bracket" data-format={series.format}>
      {[...drawn, ...toCome].map(
        (heats, round) =>
          round >= (props.from ?? 0) && (
            <div key={round} class="round">
              <h3>
                {roundName(series, round)} <small class="muted round-venue">{venueOf(series, round).name}</small>
              </h3>
              <div class="heats">{heats}</div>
            </div>
          ),
      )}
    </div>
  );
}
