import { COLOURS, type Colour } from '../engine/setup';

/** A series has more seats than there are colours. In a heat, the first with a colour keeps it and the rest borrow one. */
export function inOwnColours<T extends { readonly colour: Colour }>(field: readonly T[]): T[] {
  const spare = COLOURS.filter((colour) => !field.some((seat) => seat.colour === colour));
  return field.map((seat, i) =>
    field.findIndex(({ colour }) => colour === seat.colour) === i ? seat : { ...seat, colour: spare.shift()! },
  );
}
