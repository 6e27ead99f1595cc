/** Why a test is rolled. */
export type Occasion = 'accelerate' | 'brake' | 'boost' | 'turn' | 'ram' | 'recover';

export const SKILL_IDS = ['drift', 'racing-line', 'flat-out', 'quick-shift', 'bruiser', 'cool-head'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export interface Skill {
  readonly name: string;
  readonly description: string;
  /** Added to the driver die. */
  readonly helps?: Readonly<Partial<Record<Occasion, number>>>;
}

export const SKILLS: Readonly<Record<SkillId, Skill>> = {
  drift: { name: 'Drift', description: 'A turn’s bonus is offered on a partial too, and no drift costs a gear.' },
  'racing-line': { name: 'Racing line', description: '+1 to the driver die in turns.', helps: { turn: 1 } },
  'flat-out': {
    name: 'Flat out',
    description: '+1 to the driver die when trying a boost on a Straight.',
    helps: { boost: 1 },
  },
  'quick-shift': { name: 'Quick shift', description: 'A change of two gears is free.' },
  bruiser: { name: 'Bruiser', description: '+2 to the driver die in a ram.', helps: { ram: 2 } },
  'cool-head': {
    name: 'Cool head',
    description: '+2 to the driver die after losing control. A success then keeps the heading, and costs one gear.',
    helps: { recover: 2 },
  },
};
