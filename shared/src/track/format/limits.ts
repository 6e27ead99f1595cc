/** The most that is read from a file. */
export const MAX_BYTES = 10 * 1024 * 1024;
export const MAX_POINTS = 200_000;
export const MAX_NAME = 60;

/** The rest are in squares. */
export const MAX_SIDE = 1000;
/** How far from (0, 0) a point may be. */
export const MAX_COORDINATE = 10_000;
export const MAX_LENGTH = 3000;
export const MIN_CIRCUIT = 40;
export const MIN_SPRINT = 20;
/** The lap that may be asked of an import. */
export const LAP_RANGE = { least: 60, most: 2000 } as const;
export const MAX_START_SQUARES = 1000;

export const MIN_WIDTH = 2;
export const DELTA_WIDTH = 3;
export const USUAL_WIDTH = 5.5;
export const MAX_WIDTH = 12;
