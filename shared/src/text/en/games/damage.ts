import { messages } from '../../messages';

/** Damage tokens. */
export const damageText = messages({
  none: 'No damage',
  wheel: 'wheel',
  'count.wheel': '{count, plural, one {# wheel token} other {# wheel tokens}}',
  engine: 'engine',
  'count.engine': '{count, plural, one {# engine token} other {# engine tokens}}',
  crew: 'crew',
  'count.crew': '{count, plural, one {# crew token} other {# crew tokens}}',
});
