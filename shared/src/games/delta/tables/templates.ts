import type { Stat } from './cars';

/** A car's body, and so a template's width, in millimetres. */
export const CAR_LENGTH = 80;
export const CAR_WIDTH = 40;

/** Turn by so many eighths towards the template's side, then run so many millimetres. */
export type Leg = readonly [turn: number, run: number];

export const TEMPLATE_IDS = ['straight', 'gentle', 'swerve', 'sharp', 'tight', 'uturn', 'brake'] as const;
export type TemplateId = (typeof TEMPLATE_IDS)[number];

/** Left is -1 and right is 1, as headings count. A template that does not turn has side 0. */
export type Side = -1 | 0 | 1;

export interface Template {
  readonly id: TemplateId;
  readonly legs: readonly Leg[];
  readonly stat: Stat;
  /** The gear from which it must be tested. */
  readonly testFrom: number;
  /** Only in races with the expansion templates. */
  readonly expansion?: true;
}

/** Each turn after the first run is followed by a run: `turning(…, 80, 1, 80)` is 8 cm, 45 degrees, 8 cm. */
function turning(id: TemplateId, testFrom: number, first: number, ...rest: number[]): Template {
  const legs: Leg[] = [[0, first]];
  for (let i = 0; i < rest.length; i += 2) legs.push([rest[i]!, rest[i + 1]!]);
  return { id, legs, stat: 'handling', testFrom };
}

/** A boost, and all that is left of a Straight when the clutch slips. */
export const SHORT_RUN: readonly Leg[] = [[0, 80]];

export const TEMPLATES: Readonly<Record<TemplateId, Template>> = {
  brake: { id: 'brake', legs: SHORT_RUN, stat: 'brake', testFrom: 0 },
  straight: { id: 'straight', legs: [[0, 160]], stat: 'speed', testFrom: Infinity },
  gentle: turning('gentle', 5, 80, 1, 80),
  swerve: turning('swerve', 3, 40, 1, 80, -1, 40),
  sharp: turning('sharp', 3, 80, 2, 80),
  tight: { ...turning('tight', 4, 40, 1, 40), expansion: true },
  uturn: { ...turning('uturn', 2, 40, 2, 80, 2, 40), expansion: true },
};

export const isTurn = (template: TemplateId): boolean => TEMPLATES[template].legs.length > 1;
