import type { Colour } from '@hairpin/shared/engine/setup';
import { CARS, type CarModel } from '@hairpin/shared/games/delta/tables/cars';
import type { PaintJob } from '@hairpin/shared/games/delta/tables/paint';
import { carPictureText as t } from '@hairpin/shared/text/en/race/car-picture';
import type { JSX } from 'preact';
import { CAR_SHAPES } from '../cars/models';
import { BLACK, carParts, mirrored, ROUNDEL, WHITE } from '../cars/parts';

export interface CarPictureProps {
  readonly model: CarModel;
  readonly colour: Colour;
  readonly number?: number | undefined;
  /** Each model has its own by default. */
  readonly paint?: PaintJob | undefined;
  readonly class?: string;
}

/** The car that the board draws, as a picture twice as wide as it is tall, with its nose to the right. */
export function CarPicture({ model, colour, number, paint, class: className }: CarPictureProps): JSX.Element {
  const { body, numberAt } = CAR_SHAPES[model];
  const label = t('label', { model: CARS[model].name, colour: t(`colour.${colour}`) });
  return (
    <svg class={className} viewBox="-46 -22 92 46" role="img" aria-label={label}>
      <path d={mirrored(body)} transform="translate(1.5 3)" opacity={0.25} />
      {carParts(model, colour, paint).map(({ d, fill = 'none', stroke, width, opacity }, i) => (
        <path
          key={i}
          d={d}
          fill={fill}
          stroke={stroke}
          stroke-width={width}
          stroke-linejoin="round"
          opacity={opacity}
        />
      ))}
      {number !== undefined && (
        <>
          <circle cx={numberAt} r={ROUNDEL} fill={WHITE} />
          <text
            x={numberAt}
            dy="0.35em"
            text-anchor="middle"
            font-size={number > 9 ? 11 : 14}
            font-weight={800}
            fill={BLACK}
          >
            {number}
          </text>
        </>
      )}
    </svg>
  );
}
