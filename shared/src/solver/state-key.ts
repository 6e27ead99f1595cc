/** Added to a speed in a key. It puts speeds from -4 to 3, all that a narrow road allows, on one page of the state table. */
const BIAS = 68;
/** The fastest that a key can hold, with room to steer. No car gets so fast on 1,000 squares. */
export const TOP_SPEED = 126 - BIAS;

/** A key names a word of the bitmap and a speed. With 32 bits beside it, it stands for up to 32 cars or moves. */
export const keyOf = (word: number, dx: number, dy: number): number => (word << 14) | ((dy + BIAS) << 7) | (dx + BIAS);
export const wordOf = (key: number): number => key >> 14;
export const dxOf = (key: number): number => (key & 127) - BIAS;
export const dyOf = (key: number): number => ((key >> 7) & 127) - BIAS;

export const MAX_WORDS = 2 ** 17;
