import './cars.css';
import { CAR_MODELS, CARS, type CarModel, type CarSpec } from '@hairpin/shared/delta/cars';
import type { Seat } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { CarPicture } from '../../board/CarPicture';
import { capital } from './words';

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

export function CarCards({ seat, onPick }: { readonly seat: Seat; readonly onPick: (model: CarModel) => void }): VNode {
  return (
    <fieldset>
      <legend class="field-label">Car</legend>
      <div class="car-cards">
        {CAR_MODELS.map((model) => {
          const car = CARS[model];
          return (
            <label key={model} class="pick car-card">
              <input
                class="cover"
                type="radio"
                name="car"
                checked={model === seat.model}
                onChange={() => onPick(model)}
              />
              <span class="pick-name">
                {car.name} {car.special && <span class="tag bright">{capital(car.special)}</span>}
              </span>
              <span class="car-card-picture" aria-hidden="true">
                <CarPicture model={model} colour={seat.colour} number={seat.number} />
              </span>
              <CarStats car={car} />
            </label>
          );
        })}
      </div>
      <p class="muted car-key">3+ means that a roll of 3 or more passes. More pips are better.</p>
    </fieldset>
  );
}
