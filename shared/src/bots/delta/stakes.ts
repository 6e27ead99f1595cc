import type { Chances } from './form';

export interface Stakes {
  /** The sure cost that is as bad as a roll with these three. */
  weigh(chances: Chances, best: number, middling: number, worst: number): number;
}

/** With no rival in mind, a gamble is worth its mean. */
export const EVEN: Stakes = {
  weigh: ({ success, partial, fail }, best, middling, worst) => success * best + partial * middling + fail * worst,
};

/**
 * Weighs a gamble by the chance of losing the race, not by the road lost on average: a car that leads plays safe, and
 * one that trails takes risks. `par` is the cost that ties with the rival, and `spread` how much luck is still to come.
 */
export class Duel implements Stakes {
  private readonly par: number;
  private readonly spread: number;

  constructor(par: number, spread: number) {
    this.par = par;
    this.spread = spread;
  }

  weigh(chances: Chances, best: number, middling: number, worst: number): number {
    const worry = EVEN.weigh(chances, this.worry(best), this.worry(middling), this.worry(worst));
    return this.par + (this.spread * worry) / Math.sqrt(1 - worry * worry);
  }

  /** An S-curve from -1, a sure win, to 1. Its long tails keep a car trying when the race is all but settled. */
  private worry(cost: number): number {
    const behind = (cost - this.par) / this.spread;
    return behind / Math.sqrt(1 + behind * behind);
  }
}
