import './garage.css';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { Machine } from '@hairpin/shared/games/delta/tables/cars';
import { withHandicap } from '@hairpin/shared/garage/handicap';
import { offerName, offersTo, priceInWords, type ShopOffer } from '@hairpin/shared/garage/shop';
import { NEW_TEAM, type Team, teamMachine } from '@hairpin/shared/garage/team';
import type { Seat } from '@hairpin/shared/protocol/room';
import { EXPERIENCE, fundsOf, payByRound } from '@hairpin/shared/series/prize-money';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { itemText } from '@hairpin/shared/text/en/games/items';
import { shopText as t } from '@hairpin/shared/text/en/games/shop';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CarPicture } from '../../board/pictures/CarPicture';
import type { Session } from '../../net/session';
import { DamageTrack } from '../../race-view/games/delta/Damage';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { toast } from '../../ui/Toast';
import { Chances } from './Chances';
import { needsInWords, OfferCard } from './OfferCard';

interface TeamShopProps {
  readonly session: Session;
  readonly seat: Seat;
}

const OFFER_KINDS: readonly ShopOffer['kind'][] = ['repair', 'part', 'training'];

function TeamSheet({ session, seat, now }: TeamShopProps & { readonly now: Machine }): VNode {
  const { settings } = session.room.value!;
  const { grade, skills } = now.driver;
  return (
    <div class="team-sheet">
      <div class="car-preview">
        <CarPicture model={now.car.model} colour={seat.colour} number={seat.number} />
      </div>
      <div class="stack">
        <dl class="needs">
          {Object.entries(needsInWords(settings, now)).map(([name, need]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{need}</dd>
            </div>
          ))}
        </dl>
        <div class="row team-traits">
          <b class="grow">{[carText(`grade.${grade}`), ...skills.map((id) => itemText(id))].join(' · ')}</b>
          <DamageTrack damage={now.damage!} />
        </div>
      </div>
    </div>
  );
}

/** The shop as one team sees it. */
function TeamShop({ session, seat }: TeamShopProps): VNode {
  const { settings, series } = session.room.value!;
  const rule = diceRule(settings);
  const machine = (team: Team): Machine => withHandicap(teamMachine(rule, team), seat.handicap);
  const team = series!.teams[seat.id]!;
  const funds = fundsOf(series!, seat.id);
  const paid = payByRound(series!, seat.id).at(-1);
  const offers = offersTo(rule, team);
  const now = machine(team);
  const buy = async (offer: ShopOffer): Promise<void> => {
    const { item, price } = offer;
    if (await session.act({ type: 'buy', seat: seat.id, item, price })) toast(t('bought', { item: offerName(offer) }));
  };
  return (
    <>
      <div class="team-funds row">
        <h2 class="grow">
          {paid === undefined ? (
            <bdi>{seat.name}</bdi>
          ) : (
            t.rich('earned', {
              name: seat.name,
              prize: priceInWords(paid, 'money'),
              who: (inside) => <bdi>{inside}</bdi>,
              muted: (inside) => <small class="muted">{inside}</small>,
            })
          )}
        </h2>
        <output aria-label={t('money')}>{priceInWords(Math.max(0, funds.money), 'money')}</output>
        <output aria-label={t('experience')}>{priceInWords(Math.max(0, funds.experience), 'experience')}</output>
      </div>
      <TeamSheet session={session} seat={seat} now={now} />
      <Fold icon="dice" title={t('allOdds')} summary={t('sinceFirstRace')}>
        <Chances rule={rule} machine={now} against={machine(NEW_TEAM)} />
      </Fold>
      {OFFER_KINDS.map((kind) => {
        const title = t(`kind.${kind}`);
        const ofKind = offers.filter((offer) => offer.kind === kind);
        return (
          ofKind.length > 0 && (
            <section key={kind} class="stack">
              <div class="panel-title">
                <h2>{title}</h2>
                <span class="muted">{t(`kind.${kind}.note`, { experience: EXPERIENCE })}</span>
              </div>
              <ul class="offers" aria-label={title}>
                {ofKind.map((offer) => (
                  <OfferCard
                    key={offer.item}
                    offer={offer}
                    funds={funds}
                    settings={settings}
                    before={now}
                    after={machine(offer.after)}
                    onBuy={() => buy(offer)}
                  />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {offers.length === 0 && <p>{t('soldOut')}</p>}
    </>
  );
}

/** Everyone shops at once. Those who share a screen take turns. */
export function Shop({ session }: { readonly session: Session }): VNode {
  const top = useRef<HTMLDivElement>(null);
  const seats = session.mySeats.value;
  const [chosen, choose] = useState((seats.find(({ ready }) => !ready) ?? seats[0]!).id);
  const seat = seats.find(({ id }) => id === chosen) ?? seats[0]!;
  const next = seats.find((other) => other !== seat && !other.ready);
  const done = async (): Promise<void> => {
    if (!(await session.act({ type: 'edit-seat', seat: seat.id, change: { ready: true } }))) return;
    if (next) choose(next.id);
    top.current?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div class="stack shop">
      {seats.length > 1 && (
        <div ref={top}>
          <Segmented
            label={t('whoseTurn')}
            options={seats.map(({ id, name, ready }) => ({
              value: id,
              label: name,
              ...(ready && { icon: 'check' as const }),
            }))}
            value={seat.id}
            onChange={choose}
          />
        </div>
      )}
      <TeamShop key={seat.id} session={session} seat={seat} />
      {seats.length > 1 && (next || !seat.ready) && (
        <Button kind="primary" icon="check" once onClick={done}>
          {next ? t('doneNext', { name: next.name }) : t('done')}
        </Button>
      )}
    </div>
  );
}
