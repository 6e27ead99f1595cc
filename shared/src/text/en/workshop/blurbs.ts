import { messages } from '../../messages';

/** A line about each built-in track. */
export const blurbText = messages({
  'pizza-box': 'A bit of everything: a kink, a fast corner and a staircase of hairpins.',
  teacup: 'Short, wide and forgiving. Learn to brake here.',
  'jelly-bean': 'Round at both ends with a dent in the middle. Keep your speed up.',
  boomerang: 'Two fast arms, with a slow turn at the tip of each.',
  pretzel: 'A figure of eight. Look both ways at the crossing.',
  shamrock: 'Three leaves and hardly a straight. It is all rhythm.',
  banister: 'A sprint up the stairs, through four switchbacks.',
  hallway: 'The longest straight in the house, and a wall at the end of it.',
  shoelace: 'A bow with two loops and two crossings. Mind who is coming.',
  bookshelf: 'Narrow, and nothing but right angles.',
  jigsaw: 'Tabs, notches and jinks. Swerve, or pay for it.',
});
