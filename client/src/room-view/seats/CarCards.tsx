import './cars.css';
import { CAR_MODELS, type CarModel, type CarSpec } from '@hairpin/shared/games/delta/tables/cars';
import type { Build } from '@hairpin/shared/garage/build';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { machineOf } from '@hairpin/shared/series/machine';
import { signed } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { CarPicture } from '../../board/pictures/CarPicture';
import { capital } from '../../ui/words';

const TESTED = ['speed', 'accel', 'handling', 'brake'] as const;

function Stat({ name, pips, text }: { readonly name: string; readonly pips: number; readonly text: string }): VNode {
  return (
    <span class="stat">
      <span>{name}</span>
      <span class="stat-pips" style={{ '--pips': pips }} />
      <b>{text}</b>
    </span>
  );
}

/** A pip for each face of the die that passes the test, so that more is always better. */
export function CarStats({ car }: { readonly car: CarSpec }): VNode {
  return (
    <>
      <Stat name="Top gear" pips={car.topGear} text={String(car.topGear)} />
      {TESTED.map((stat) => (
        <Stat key={stat} name={capital(stat)} pips={7 - car[stat]} text={`${car[stat]}+`} />
      ))}
    </>
  );
}

interface CarCardsProps {
  readonly room: RoomView;
  readonly seat: Seat;
  readonly onPick: (model: CarModel, build: Build | null) => void;
}

/** The stock cars as they would race in this room, and the seat's own if it has built one. */
export function CarCards({ room, seat, onPick }: CarCardsProps): VNode {
  const own = seat.build ?? seat.parked;
  const card = (model: CarModel, build: Build | null): VNode => {
    const { car, driver, handicap } = machineOf(room, { ...seat, model, build, handicap: 0 });
    const evened =
      room.settings.balanced &&
      [capital(driver.grade), handicap && `${signed(handicap)} on dice`].filter(Boolean).join(', ');
    return (
      <label key={build ? 'own' : model} class="pick car-card">
        <input
          class="cover"
          type="radio"
          name="car"
          checked={build === seat.build && model === seat.model}
          onChange={() => onPick(model, build)}
        />
        <span class="pick-name">
          <bdi>{car.name}</bdi> {car.special && <span class="tag bright">{capital(car.special)}</span>}
        </span>
        <span class="car-card-picture" aria-hidden="true">
          <CarPicture model={car.model} paint={car.paint} colour={seat.colour} number={seat.number} />
        </span>
        <CarStats car={car} />
        {evened && <span class="muted">{evened}</span>}
      </label>
    );
  };
  return (
    <fieldset>
      <legend class="field-label">Car</legend>
      <div class="car-cards">
        {own && card(seat.model, own)}
        {CAR_MODELS.map((model) => card(model, null))}
      </div>
      <p class="muted car-key">3+ means that a roll of 3 or more passes. More pips are better.</p>
    </fieldset>
  );
}
