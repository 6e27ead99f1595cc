import { needInWords } from '@hairpin/shared/commentary/words';
import { diceRule, machineNeeds, type Needs } from '@hairpin/shared/games/delta/rules/dice';
import { type Machine, NO_DAMAGE, STATS, type Stat } from '@hairpin/shared/games/delta/tables/cars';
import { SKILL_IDS } from '@hairpin/shared/games/delta/tables/skills';
import { type ChanceChange, effectsOf } from '@hairpin/shared/garage/effects';
import { canAfford, offerName, priceInWords, type ShopOffer } from '@hairpin/shared/garage/shop';
import type { Funds } from '@hairpin/shared/garage/team';
import type { Settings } from '@hairpin/shared/protocol/room';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { chanceText } from '@hairpin/shared/text/en/games/chances';
import { shopText as t } from '@hairpin/shared/text/en/games/shop';
import { list } from '@hairpin/shared/text/messages';
import { percent } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { ItemPicture } from './ItemPicture';

interface OfferCardProps {
  readonly offer: ShopOffer;
  readonly funds: Funds;
  readonly before: Machine;
  readonly after: Machine;
  readonly settings: Pick<Settings, 'options'>;
  readonly onBuy: () => void;
}

const EFFECTS_SHOWN = 2;

/** What each die needs, by name, as on the car's card in a race. */
export function needsInWords(settings: Pick<Settings, 'options'>, machine: Machine): Record<string, string> {
  const needs = (stat: Stat): Needs =>
    machineNeeds(diceRule(settings), machine, machine.damage ?? NO_DAMAGE, stat, 'accelerate');
  return {
    [carText('topGear')]: String(machine.car.topGear),
    [carText('driver')]: needInWords(settings, needs('speed').driver),
    ...Object.fromEntries(STATS.map((stat) => [carText(`stat.${stat}`), needInWords(settings, needs(stat).car)])),
  };
}

function summaryOf({ offer, before, after, settings }: OfferCardProps): string {
  const skill = SKILL_IDS.find((id) => id === offer.item);
  if (skill) return t(`skill.${skill}`);
  const [was, now] = [needsInWords(settings, before), needsInWords(settings, after)];
  const changes = Object.keys(was).flatMap((name) =>
    was[name] === now[name] ? [] : t('change', { stat: name, before: was[name]!, after: now[name]! }),
  );
  if (before.car.special !== after.car.special)
    return t('lateBraking', { count: changes.length, changes: list(changes, 'unit') });
  return list(changes, 'unit') || t('furtherFromWreck');
}

const EffectRow = ({
  what,
  from,
  to,
}: {
  readonly what: string;
  readonly from: string;
  readonly to: string;
}): VNode => (
  <li>
    <span>{what}</span>
    <span>{t.rich('effect', { before: from, after: to, b: (inside) => <b>{inside}</b> })}</span>
  </li>
);

const effectRows = (effects: readonly ChanceChange[]): VNode[] =>
  effects.map(({ id, before, after }) => (
    <EffectRow key={id} what={chanceText(id)} from={percent(before)} to={percent(after)} />
  ));

export function OfferCard(props: OfferCardProps): VNode {
  const { offer, funds, before, after, settings, onBuy } = props;
  const { price, currency } = offer;
  const name = offerName(offer);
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
          <EffectRow what={t('mostMoves')} from={String(before.car.topGear)} to={String(after.car.topGear)} />
        )}
        {effectRows(effects.slice(0, EFFECTS_SHOWN))}
      </ul>
      {effects.length > EFFECTS_SHOWN && (
        <details>
          <summary>{t('more', { count: effects.length - EFFECTS_SHOWN })}</summary>
          <ul class="effects">{effectRows(effects.slice(EFFECTS_SHOWN))}</ul>
        </details>
      )}
      <footer>
        {!affordable && (
          <small class="muted">{t('short', { amount: priceInWords(price - funds[currency], currency) })}</small>
        )}
        <Button
          kind={affordable ? 'bright' : 'plain'}
          aria-label={t('buyItem', { cost, item: name })}
          disabled={!affordable}
          once
          onClick={onBuy}
        >
          {affordable ? t('buy', { cost }) : cost}
        </Button>
      </footer>
    </li>
  );
}
