import './garage.css';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { Machine } from '@hairpin/shared/games/delta/tables/cars';
import { SKILLS } from '@hairpin/shared/games/delta/tables/skills';
import { withHandicap } from '@hairpin/shared/garage/handicap';
import { type Offer, offersTo, priceInWords } from '@hairpin/shared/garage/shop';
import { NEW_TEAM, type Team, teamMachine } from '@hairpin/shared/garage/team';
import type { Seat } from '@hairpin/shared/protocol/room';
import { EXPERIENCE, fundsOf, payslips } from '@hairpin/shared/series/purse';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CarPicture } from '../../board/pictures/CarPicture';
import type { Session } from '../../net/session';
import { DamageTrack } from '../../race-view/games/delta/Damage';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { toast } from '../../ui/Toast';
import { capital } from '../../ui/words';
import { Chances } from './Chances';
import { needsInWords, OfferCard } from './OfferCard';

interface CounterProps {
  readonly session: Session;
  readonly seat: Seat;
}

const SHELVES: readonly (readonly [Offer['kind'], title: string, note: string])[] = [
  ['repair', 'Repairs', 'Damage stays until it is mended.'],
  ['part', 'Parts', 'Money that you keep carries over.'],
  ['training', 'Driver', `Every race earns ${EXPERIENCE} XP.`],
];

function TeamSheet({ session, seat, now }: CounterProps & { readonly now: Machine }): VNode {
  const { settings } = session.room.value!;
  const { grade, skills } = now.driver;
  return (
    <div class="team-sheet">
      <div class="showroom">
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
          <b class="grow">{[capital(grade), ...skills.map((id) => SKILLS[id].name)].join(' · ')}</b>
          <DamageTrack damage={now.damage!} />
        </div>
      </div>
    </div>
  );
}

/** One team's turn at the counter. */
function Counter({ session, seat }: CounterProps): VNode {
  const { settings, series } = session.room.value!;
  const rule = diceRule(settings);
  const machine = (team: Team): Machine => withHandicap(teamMachine(rule, team), seat.handicap);
  const team = series!.teams[seat.id]!;
  const funds = fundsOf(series!, seat.id);
  const paid = payslips(series!, seat.id).at(-1);
  const offers = offersTo(rule, team);
  const now = machine(team);
  const buy = async ({ item, price, name }: Offer): Promise<void> => {
    if (await session.act({ type: 'buy', seat: seat.id, item, price })) toast(`Bought: ${name}.`);
  };
  return (
    <>
      <div class="purse row">
        <h2 class="grow">
          <bdi>{seat.name}</bdi>
          {paid !== undefined && <small class="muted"> earned {priceInWords(paid, 'money')} last race</small>}
        </h2>
        <output aria-label="Money">{priceInWords(Math.max(0, funds.money), 'money')}</output>
        <output aria-label="Experience">{priceInWords(Math.max(0, funds.experience), 'experience')}</output>
      </div>
      <TeamSheet session={session} seat={seat} now={now} />
      <Fold icon="dice" title="All the odds" summary="Since race 1">
        <Chances rule={rule} machine={now} against={machine(NEW_TEAM)} />
      </Fold>
      {SHELVES.map(([kind, title, note]) => {
        const shelf = offers.filter((offer) => offer.kind === kind);
        return (
          shelf.length > 0 && (
            <section key={kind} class="stack">
              <div class="panel-title">
                <h2>{title}</h2>
                <span class="muted">{note}</span>
              </div>
              <ul class="offers" aria-label={title}>
                {shelf.map((offer) => (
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
      {offers.length === 0 && <p>This car and driver are as good as they can be.</p>}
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
            label="Whose turn to shop"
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
      <Counter key={seat.id} session={session} seat={seat} />
      {seats.length > 1 && (next || !seat.ready) && (
        <Button kind="primary" icon="check" once onClick={done}>
          {next ? `Done, over to ${next.name}` : 'Done shopping'}
        </Button>
      )}
    </div>
  );
}
