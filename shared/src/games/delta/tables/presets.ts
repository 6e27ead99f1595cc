import type { RuleOption } from '../../../engine/setup';

export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly options: readonly RuleOption[];
}

/** The default comes first. */
export const PRESETS: readonly Preset[] = [
  { id: 'classic', name: 'Classic', description: 'Five templates, two d6, and nothing breaks.', options: [] },
  {
    id: 'demolition',
    name: 'Demolition',
    description: 'Rams, walls and flips do damage, and enough of it wrecks a car.',
    options: ['damage'],
  },
  {
    id: 'grip',
    name: 'Grip',
    description: 'Better handling corners faster without a roll, with two more templates and finer d10 odds.',
    options: ['d10', 'linked-handling', 'expansion'],
  },
  {
    id: 'everything',
    name: 'The works',
    description: 'Damage, d10s, linked handling and every template.',
    options: ['damage', 'd10', 'linked-handling', 'expansion'],
  },
];
