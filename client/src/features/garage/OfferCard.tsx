import { diceRule, machineNeeds, type Needs, needInWords } from '@hairpin/shared/games/delta/rules/dice';
import { type Machine, NO_DAMAGE, STAT_NAMES, STATS, type Stat } from '@hairpin/shared/games/delta/tables/cars';
import { SKILLS, type SkillId } from '@hairpin/shared/games/delta/tables/skills';
import { type Effect, effectsOf } from '@hairpin/shared/garage/effects';
import { canAfford, type Funds, type Offer, priceInWords } from '@hairpin/shared/garage/shop';
import type { Settings } from '@hairpin/shared/protocol/room';
import { percent } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { ItemPicture } from './ItemPicture';

interface OfferCardProps {
  readonly offer: Offer;
  readonly funds: Funds;
  readonly before: Machine;
  readonly after: Machine;
  readonly settings: Pick<Settings, 'options'>;
  readonly onBuy: () => void;
}

const SHOWN = 2;

/** What each die needs, by name, as on the car's card in a race. */
export function needsInWords(settings: Pick<Settings, 'options'>, machine: Machine): Record<string, string> {
  const needs = (stat: Stat): Needs =>
    machineNeeds(diceRule(settings), machine, machine.damage ?? NO_DAMAGE, stat, 'accelerate');
  return {
    'Top gear': String(machine.car.topGear),
    Driver: needInWords(settings, needs('speed').driver),
    ...Object.fromEntries(STATS.map((stat) => [STAT_NAMES[stat], needInWords(settings, needs(stat).car)])),
  };
}

function summaryOf({ offer, before, after, settings }: OfferCardProps): string {
  if (offer.item in SKILLS) return SKILLS[offer.item as SkillId].description;
  const [was, now] = [needsInWords(settings, before), needsInWords(settings, after)];
  const changes = Object.keys(was).flatMap((name) =>
    was[name] === now[name] ? [] : `${name} ${was[name]} → ${now[name]}`,
  );
  if (before.car.special !== after.car.special) changes.push('and 1 off every turn’s gear penalty');
  return changes.join(', ') || 'One token further from a wreck.';
}

const Line = ({ what, from, to }: { readonly what: string; readonly from: string; readonly to: string }): VNode => (
  <li>
    <span>{what}</span>
    <span>
      {from} → <b>{to}</b>
    </span>
  </li>
);

const lines = (effects: readonly Effect[]): VNode[] =>
  effects.map(({ what, before, after }) => <Line key={what} what={what} from={percent(before)} to={percent(after)} />);

export function OfferCard(props: OfferCardProps): VNode {
  const { offer, funds, before, after, settings, onBuy } = props;
  const { name, price, currency } = offer;
  const effects = effectsOf(diceRule(settings), before, after);
  const affordable = canAfford(funds, offer);
  const cost = priceInWords(price, currency);
  return (
    <li class="offer" data-kind={offer.kind}>
      <header>
        <ItemPicture item={offer.item} />
        <div>
          <h3>{name}</h3>
          <p class="muted">{summaryOf(props)}</p>
        </div>
      </header>
      <ul class="effects">
        {offer.item === 'top-gear' && (
          <Line what="Most moves in a turn" from={String(before.car.topGear)} to={String(after.car.topGear)} />
        )}
        {lines(effects.slice(0, SHOWN))}
      </ul>
      {effects.length > SHOWN && (
        <details>
          <summary>{effects.length - SHOWN} more</summary>
          <ul class="effects">{lines(effects.slice(SHOWN))}</ul>
        </details>
      )}
      <footer>
        {!affordable && <small class="muted">{priceInWords(price - funds[currency], currency)} short</small>}
        <Button
          kind={affordable ? 'bright' : 'plain'}
          aria-label={`Buy for ${cost}: ${name}`}
          disabled={!affordable}
          once
          onClick={onBuy}
        >
          {affordable ? `Buy for ${cost}` : cost}
        </Button>
      </footer>
    </li>
  );
}
