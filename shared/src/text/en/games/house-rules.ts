import { messages } from '../../messages';

/** The lobby’s choice of rules. */
export const houseRuleText = messages({
  title: 'Rules',
  standard: 'Standard',
  presets: 'Set of rules',
  customise: 'Customise',

  'option.second-chance': 'Second chance',
  'option.second-chance.hint': 'A crashed car misses two rounds, then starts again from rest.',
  'option.ghost-cars': 'Ghost cars',
  'option.ghost-cars.hint': 'Cars never block each other, so everyone moves at once.',
  'option.standing-start': 'Standing start',
  'option.standing-start.hint': 'Everyone begins at a standstill, and names a gear for turn 1.',
  'option.damage': 'Damage',
  'option.damage.hint': 'Knocks hurt wheels, engine and crew. Cars can flip, and be wrecked.',
  'option.d10': 'Ten-sided dice',
  'option.d10.hint': 'Roll low on a d10, for finer odds.',
  'option.linked-handling': 'Linked handling',
  'option.linked-handling.hint': 'The better a car handles, the faster it corners without a roll.',
  'option.expansion': 'Extra templates',
  'option.expansion.hint': 'Adds the U-turn and the Tight turn.',

  'preset.classic': 'Classic',
  'preset.classic.hint': 'Five templates, two d6, and nothing breaks.',
  'preset.demolition': 'Demolition',
  'preset.demolition.hint': 'Rams, walls and flips do damage, and enough of it wrecks a car.',
  'preset.grip': 'Grip',
  'preset.grip.hint': 'Better handling corners faster without a roll, with two more templates and finer d10 odds.',
  'preset.everything': 'The works',
  'preset.everything.hint': 'Damage, d10s, linked handling and every template.',
});
