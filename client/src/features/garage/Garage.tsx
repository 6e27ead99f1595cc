import './garage.css';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import { CAR_MODELS, CARS, type CarSpec, type Machine, STATS } from '@hairpin/shared/games/delta/tables/cars';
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
import { carText } from '@hairpin/shared/text/en/games/cars';
import { garageText as t } from '@hairpin/shared/text/en/games/garage';
import type { VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { CarPicture } from '../../board/pictures/CarPicture';
import type { Session } from '../../net/session';
import { draftFor, keepDraft } from '../../room-view/seats/build-drafts';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { toast } from '../../ui/Toast';
import { Chances } from './Chances';

interface GarageProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly onClose: () => void;
}

interface OptionRowProps<T> {
  readonly label: string;
  readonly hint?: string;
  readonly class: string;
  readonly values: readonly T[];
  readonly value: T;
  readonly name: (value: T) => string;
  readonly show: (value: T) => VNode;
  readonly onChange: (value: T) => void;
}

/** A row of radio buttons, each shown as a picture or a price. */
function OptionRow<T>({ label, hint, values, value, name, show, onChange, class: kind }: OptionRowProps<T>): VNode {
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

type PricedRowProps<T> = Omit<OptionRowProps<T>, 'class' | 'name' | 'show'> & {
  readonly words: (value: T) => string;
  readonly price: (value: T) => number;
};

const PricedRow = <T,>({ words, price, ...row }: PricedRowProps<T>): VNode => (
  <OptionRow
    {...row}
    class="priced"
    name={(value) => t('priced', { option: words(value), price: price(value) })}
    show={(value) => (
      <>
        {words(value)} <small>{t('price', { price: price(value) })}</small>
      </>
    )}
  />
);

/** Builds a custom car within the budget. */
export function Garage({ session, seat, onClose }: GarageProps): VNode {
  const room = session.room.value!;
  const draft = draftFor(seat.id);
  const build = draft ?? seat.build ?? seat.parked ?? firstBuild(seat.model, t('defaultName'));
  const change = (part: Partial<Build>): void => keepDraft(seat.id, { ...build, ...part });
  useLayoutEffect(() => () => draftFor(seat.id) && toast(t('draftKept')), []);
  const left = BUDGET - priceOf(build);
  const picture = (spec: Partial<CarSpec>, number?: number): VNode => (
    <CarPicture
      model={spec.model ?? build.model}
      paint={spec.paint ?? build.paint}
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
    <Dialog title={t('title')} shape="wide" onClose={onClose}>
      <form class="garage" onSubmit={save}>
        <div class="stack">
          <div class="garage-name">
            <div class="car-preview">{picture({}, seat.number)}</div>
            <Field
              label={t('name')}
              required
              maxLength={NAME_LENGTH}
              value={build.name}
              onInput={(name) => change({ name })}
            />
          </div>
          <OptionRow
            label={t('body')}
            class="picture-options"
            values={CAR_MODELS}
            value={build.model}
            name={(model) => CARS[model].name}
            show={(model) => picture({ model })}
            onChange={(model) => change({ model })}
          />
          <OptionRow
            label={t('paint')}
            class="picture-options"
            values={PAINT_JOBS}
            value={build.paint}
            name={(paint) => t(`paint.${paint}`)}
            show={(paint) => picture({ paint })}
            onChange={(paint) => change({ paint })}
          />
        </div>
        <div class="stack garage-stats">
          <PricedRow
            label={carText('topGear')}
            hint={t('hint.topGear')}
            values={TOP_GEARS}
            value={build.topGear}
            words={String}
            price={(gear) => PRICES.topGear[gear]!}
            onChange={(topGear) => change({ topGear })}
          />
          {STATS.map((stat) => (
            <PricedRow
              key={stat}
              label={carText(`stat.${stat}`)}
              hint={t(`hint.${stat}`)}
              values={TARGETS}
              value={build[stat]}
              words={(target) => carText('need.atLeast', { need: target })}
              price={(target) => statPrice(stat, target)}
              onChange={(target) => change({ [stat]: target })}
            />
          ))}
          <PricedRow
            label={t('special')}
            hint={build.special && t(`hint.${build.special}`)}
            values={[undefined, ...SPECIALS]}
            value={build.special}
            words={(special) => (special ? carText(`special.${special}`) : t('noSpecial'))}
            price={(special) => (special ? PRICES.special[special] : 0)}
            onChange={(special) => change({ special })}
          />
        </div>
        <div>
          <p class="field-label">{t.rich('odds', { muted: (inside) => <span class="muted">{inside}</span> })}</p>
          <Chances rule={diceRule(room.settings)} machine={machine} against={{ ...machine, car: CARS.m3 }} />
          {draft && (
            <ConfirmButton
              icon="undo"
              action={t('discard')}
              warning={t('discardWarning')}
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
            {left < 0 ? t('overBudget', { points: -left }) : t('budgetLeft', { left, budget: BUDGET })}
          </p>
          <Button kind="primary" type="submit" disabled={left < 0}>
            {t('save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
