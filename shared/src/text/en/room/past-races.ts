import { messages } from '../../messages';

/** A room’s finished races. */
export const pastRacesText = messages({
  won: '{name} won',
  abandoned: 'Abandoned',
  noWinner: 'Nobody won',
  empty: 'Each race is listed here once it is over.',
  label: 'Past races',
});
