/** Why a test is rolled. */
export type Occasion = 'accelerate' | 'brake' | 'boost' | 'turn' | 'ram' | 'recover';

export const SKILL_IDS = ['drift', 'racing-line', 'flat-out', 'quick-shift', 'bruiser', 'cool-head'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

/** What each skill adds to the driver die. Drift and Quick shift add nothing: they change a rule instead. */
export const SKILL_BONUSES: Readonly<Record<SkillId, Readonly<Partial<Record<Occasion, number>>>>> = {
  drift: {},
  'racing-line': { turn: 1 },
  'flat-out': { boost: 1 },
  'quick-shift': {},
  bruiser: { ram: 2 },
  'cool-head': { recover: 2 },
};
