import './cars.css';
import { CAR_MODELS, type CarModel, type CarSpec, STATS } from '@hairpin/shared/games/delta/tables/cars';
import type { Build } from '@hairpin/shared/garage/build';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { machineOf } from '@hairpin/shared/series/machine';
import { carCardText as t } from '@hairpin/shared/text/en/games/car-cards';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { signed } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import { CarPicture } from '../../board/pictures/CarPicture';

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
function CarStats({ car }: { readonly car: CarSpec }): VNode {
  return (
    <>
      <Stat name={carText('topGear')} pips={car.topGear} text={String(car.topGear)} />
      {STATS.map((stat) => (
        <Stat
          key={stat}
          name={carText(`stat.${stat}`)}
          pips={7 - car[stat]}
          text={carText('need.atLeast', { need: car[stat] })}
        />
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
    const grade = carText(`grade.${driver.grade}`);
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
          <bdi>{car.name}</bdi> {car.special && <span class="tag bright">{carText(`special.${car.special}`)}</span>}
        </span>
        <span class="car-card-picture" aria-hidden="true">
          <CarPicture model={car.model} paint={car.paint} colour={seat.colour} number={seat.number} />
        </span>
        <CarStats car={car} />
        {room.settings.balanced && (
          <span class="muted">{handicap ? t('handicapped', { grade, handicap: signed(handicap) }) : grade}</span>
        )}
      </label>
    );
  };
  return (
    <fieldset>
      <legend class="field-label">{t('title')}</legend>
      <div class="car-cards">
        {own && card(seat.model, own)}
        {CAR_MODELS.map((model) => card(model, null))}
      </div>
      <p class="muted car-key">{t('key')}</p>
    </fieldset>
  );
}
