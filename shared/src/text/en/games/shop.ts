import { messages } from '../../messages';

/** A campaign’s shop, between races. */
export const shopText = messages({
  whoseTurn: 'Whose turn to shop',
  done: 'Done shopping',
  doneNext: 'Done, over to {name}',
  earned: '<who>{name}</who><muted> earned {prize} last race</muted>',
  money: 'Money',
  experience: 'Experience',
  allOdds: 'All the odds',
  sinceFirstRace: 'Since race 1',
  soldOut: 'This car and driver are as good as they can be.',

  'kind.repair': 'Repairs',
  'kind.repair.note': 'Damage stays until it is mended.',
  'kind.part': 'Parts',
  'kind.part.note': 'Money that you keep carries over.',
  'kind.training': 'Driver',
  'kind.training.note': 'Every race earns {experience} XP.',

  change: '{stat} {before} → {after}',
  lateBraking:
    '{count, plural, =0 {1 off every turn’s gear penalty} other {{changes}, and 1 off every turn’s gear penalty}}',
  furtherFromWreck: 'One token further from a wreck.',
  effect: '{before} → <b>{after}</b>',
  mostMoves: 'Most moves in a turn',
  more: '{count} more',
  short: '{amount} short',
  buy: 'Buy for {cost}',
  buyItem: 'Buy for {cost}: {item}',
  bought: 'Bought: {item}.',

  'skill.drift': 'A turn’s bonus is offered on a partial too, and no drift costs a gear.',
  'skill.racing-line': '+1 to the driver die in turns.',
  'skill.flat-out': '+1 to the driver die when trying a boost on a Straight.',
  'skill.quick-shift': 'A change of two gears is free.',
  'skill.bruiser': '+2 to the driver die in a ram.',
  'skill.cool-head': '+2 to the driver die after losing control. A success then keeps the heading, and costs one gear.',
});
