import './garage.css';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import {
  CAR_MODELS,
  CARS,
  type CarSpec,
  type Machine,
  STAT_NAMES,
  STATS,
  type Stat,
} from '@hairpin/shared/games/delta/tables/cars';
import { PAINT_JOBS } from '@hairpin/shared/games/delta/tables/paint';
import {
  BUDGET,
  type Build,
  firstBuild,
  PRICES,
  priceOf,
  SPECIALS,
  statPrice,
  TARGETS,
  TOP_GEARS,
} from '@hairpin/shared/garage/build';
import { NAME_LENGTH, type Seat } from '@hairpin/shared/protocol/room';
import { machineOf } from '@hairpin/shared/series/machine';
import type { VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { CarPicture } from '../../board/pictures/CarPicture';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { toast } from '../../ui/Toast';
import { capital, counted } from '../../ui/words';
import { Chances } from './Chances';
import { draftFor, keepDraft } from './drafts';

interface GarageProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly onClose: () => void;
}

interface RackProps<T> {
  readonly label: string;
  readonly hint?: string;
  readonly class: string;
  readonly values: readonly T[];
  readonly value: T;
  readonly name: (value: T) => string;
  readonly show: (value: T) => VNode;
  readonly onChange: (value: T) => void;
}

/** One of a row of pictures or prices. */
function Rack<T>({ label, hint, values, value, name, show, onChange, class: kind }: RackProps<T>): VNode {
  const group = useId();
  return (
    <fieldset>
      <legend class="field-label">
        {label} <span class="muted">{hint}</span>
      </legend>
      <div class={`segments ${kind}`}>
        {values.map((one) => (
          <label key={name(one)} class="segment" title={name(one)}>
            <input
              class="cover"
              type="radio"
              name={group}
              aria-label={name(one)}
              checked={one === value}
              onChange={() => onChange(one)}
            />
            {show(one)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type PricedProps<T> = Omit<RackProps<T>, 'class' | 'name' | 'show'> & {
  readonly words: (value: T) => string;
  readonly price: (value: T) => number;
};

const Priced = <T,>({ words, price, ...rack }: PricedProps<T>): VNode => (
  <Rack
    {...rack}
    class="priced"
    name={(value) => `${words(value)}, ${counted(price(value), 'point')}`}
    show={(value) => (
      <>
        {words(value)} <small>{price(value) ? `${price(value)} pt` : 'free'}</small>
      </>
    )}
  />
);

const STAT_HINTS: Readonly<Record<Stat, string>> = {
  speed: 'boosts on a Straight',
  accel: 'changing up, boosts out of turns',
  handling: 'turns, rams and skids',
  brake: 'changing down, the Brake template',
};

const SPECIAL_HINTS = { drift: 'a chosen drift costs no gear', hefty: '+2 to the car die in a ram' };

/** Builds a custom car within the budget. */
export function Garage({ session, seat, onClose }: GarageProps): VNode {
  const room = session.room.value!;
  const draft = draftFor(seat.id);
  const build = draft ?? seat.build ?? seat.parked ?? firstBuild(seat.model, 'Home Brew');
  const change = (part: Partial<Build>): void => keepDraft(seat.id, { ...build, ...part });
  useLayoutEffect(() => () => draftFor(seat.id) && toast('Your unfinished car is kept in the garage.'), []);
  const left = BUDGET - priceOf(build);
  const picture = (look: Partial<CarSpec>, number?: number): VNode => (
    <CarPicture
      model={look.model ?? build.model}
      paint={look.paint ?? build.paint}
      colour={seat.colour}
      number={number}
    />
  );
  const machine: Machine = machineOf(room, { ...seat, build });
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await session.act({ type: 'build', seat: seat.id, build }))) return;
    keepDraft(seat.id);
    onClose();
  };
  return (
    <Dialog title="Garage" shape="wide" onClose={onClose}>
      <form class="garage" onSubmit={save}>
        <div class="stack">
          <div class="garage-name">
            <div class="showroom">{picture({}, seat.number)}</div>
            <Field
              label="Name of the car"
              required
              maxLength={NAME_LENGTH}
              value={build.name}
              onInput={(name) => change({ name })}
            />
          </div>
          <Rack
            label="Body"
            class="looks"
            values={CAR_MODELS}
            value={build.model}
            name={(model) => CARS[model].name}
            show={(model) => picture({ model })}
            onChange={(model) => change({ model })}
          />
          <Rack
            label="Paint job"
            class="looks"
            values={PAINT_JOBS}
            value={build.paint}
            name={capital}
            show={(paint) => picture({ paint })}
            onChange={(paint) => change({ paint })}
          />
        </div>
        <div class="stack garage-stats">
          <Priced
            label="Top gear"
            hint="the most moves in a turn"
            values={TOP_GEARS}
            value={build.topGear}
            words={String}
            price={(gear) => PRICES.topGear[gear]!}
            onChange={(topGear) => change({ topGear })}
          />
          {STATS.map((stat) => (
            <Priced
              key={stat}
              label={STAT_NAMES[stat]}
              hint={STAT_HINTS[stat]}
              values={TARGETS}
              value={build[stat]}
              words={(target) => `${target}+`}
              price={(target) => statPrice(stat, target)}
              onChange={(target) => change({ [stat]: target })}
            />
          ))}
          <Priced
            label="Special"
            hint={build.special && SPECIAL_HINTS[build.special]}
            values={[undefined, ...SPECIALS]}
            value={build.special}
            words={(special) => capital(special ?? 'none')}
            price={(special) => (special ? PRICES.special[special] : 0)}
            onChange={(special) => change({ special })}
          />
        </div>
        <div>
          <p class="field-label">
            The odds <span class="muted">against a stock M3’s</span>
          </p>
          <Chances rule={diceRule(room.settings)} machine={machine} against={{ ...machine, car: CARS.m3 }} />
          {draft && (
            <ConfirmButton
              icon="undo"
              action="Discard changes"
              warning="What you have changed since you last pressed “Race this car” is lost."
              onConfirm={() => keepDraft(seat.id)}
            />
          )}
        </div>
        <div
          class="budget row"
          data-over={left < 0 || undefined}
          style={{ '--spent': `${100 - (100 * left) / BUDGET}%` }}
        >
          <p class="grow" role="status">
            {left < 0 ? `${counted(-left, 'point')} over. Give something up.` : `${left} of ${BUDGET} points left`}
          </p>
          <Button kind="primary" type="submit" disabled={left < 0}>
            Race this car
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
