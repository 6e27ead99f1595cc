export type Size = readonly [width: number, height: number];

/** Upright, in millimetres. */
export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const satisfies Record<string, Size>;
export type Paper = keyof typeof PAPERS;

/** Home printers cannot reach the very edge. */
export const MARGIN = 10;
export const HEADER = 15;
export const RULES_HEIGHT = 36;

/** The room under the header. */
export const bodyOf = ([width, height]: Size): Size => [width - 2 * MARGIN, height - 2 * MARGIN - HEADER];
