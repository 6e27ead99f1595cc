import { CARS, type CarSpec } from '@hairpin/shared/games/delta/tables/cars';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { CarPicture } from '../../board/pictures/CarPicture';

export interface SeatProps {
  readonly room: RoomView;
  readonly seat: Seat;
}

export const choosesCars = ({ settings, series }: RoomView): boolean =>
  settings.game === 'delta' && settings.ownCars && series?.format !== 'campaign';

export function carOf({ room, seat }: SeatProps): CarSpec {
  if (choosesCars(room)) return seat.build ?? CARS[seat.model];
  return room.series?.format === 'campaign' ? CARS.sedan : CARS.m3;
}

export function SeatCar({ room, seat }: SeatProps): VNode {
  const { model, paint } = carOf({ room, seat });
  return (
    <span class="seat-car">
      <CarPicture model={model} paint={paint} colour={seat.colour} number={seat.number} />
    </span>
  );
}
