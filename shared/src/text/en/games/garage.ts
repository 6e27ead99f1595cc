import { messages } from '../../messages';

/** The garage, where a player builds a car. */
export const garageText = messages({
  title: 'Garage',
  defaultName: 'Home Brew',
  draftKept: 'Your unfinished car is kept in the garage.',
  name: 'Name of the car',
  body: 'Body',
  paint: 'Paint job',
  'paint.plain': 'Plain',
  'paint.stripes': 'Stripes',
  'paint.bonnet': 'Bonnet',
  'paint.flames': 'Flames',
  'paint.chequers': 'Chequers',
  'paint.bolt': 'Bolt',
  special: 'Special',
  noSpecial: 'None',

  'hint.topGear': 'the most moves in a turn',
  'hint.speed': 'boosts on a Straight',
  'hint.accel': 'changing up, boosts out of turns',
  'hint.handling': 'turns, rams and skids',
  'hint.brake': 'changing down, the Brake template',
  'hint.drift': 'a chosen drift costs no gear',
  'hint.hefty': '+2 to the car die in a ram',

  priced: '{option}, {price, plural, one {# point} other {# points}}',
  price: '{price, plural, =0 {free} other {# pt}}',
  odds: 'The odds <muted>against a stock M3’s</muted>',
  discard: 'Discard changes',
  discardWarning: 'What you have changed since you last pressed “Race this car” is lost.',
  overBudget: '{points, plural, one {# point} other {# points}} over. Give something up.',
  budgetLeft: '{left} of {budget} points left',
  save: 'Race this car',
});
