export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const percentile = (values: readonly number[], part: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(part * values.length))]!;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** To a tenth. */
export const percent = (share: number): number => Math.round(share * 1000) / 10;
