/** The pattern over a car's own colour. No rule reads it. */
export const PAINT_JOBS = ['plain', 'stripes', 'bonnet', 'flames', 'chequers', 'bolt'] as const;
export type PaintJob = (typeof PAINT_JOBS)[number];
