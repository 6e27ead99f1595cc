import { messages } from '../../messages';

/** What a campaign’s shop sells, by id, and prices. */
export const itemText = messages({
  wheel: 'Repair a wheel',
  engine: 'Repair the engine',
  crew: 'Patch up the crew',

  turbo: 'Turbo',
  tyres: 'Race tyres',
  weight: 'Stripped weight',
  brakes: 'Big brakes',
  gearing: 'Short gearing',
  'top-gear': 'Taller top gear',
  stage: '{part} {stage}',

  'grade.professional': 'Turn professional',
  'grade.expert': 'Become an expert',

  drift: 'Drift',
  'racing-line': 'Racing line',
  'flat-out': 'Flat out',
  'quick-shift': 'Quick shift',
  bruiser: 'Bruiser',
  'cool-head': 'Cool head',

  'price.money': '${price}',
  'price.experience': '{price} XP',
});
