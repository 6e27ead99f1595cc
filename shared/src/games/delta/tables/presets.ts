import type { RuleOption } from '../../../engine/setup';

export interface Preset {
  readonly id: 'classic' | 'demolition' | 'grip' | 'everything';
  readonly options: readonly RuleOption[];
}

/** The default comes first. */
export const PRESETS: readonly Preset[] = [
  { id: 'classic', options: [] },
  { id: 'demolition', options: ['damage'] },
  { id: 'grip', options: ['d10', 'linked-handling', 'expansion'] },
  { id: 'everything', options: ['damage', 'd10', 'linked-handling', 'expansion'] },
];
