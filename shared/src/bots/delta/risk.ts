import type { Chances } from './car-profile';

export interface RiskModel {
  /** The certainty equivalent: the sure cost that is as bad as a roll between these three. */
  weigh(chances: Chances, best: number, middling: number, worst: number): number;
}

/** With no rival in mind, a gamble is worth its mean. */
export const RISK_NEUTRAL: RiskModel = {
  weigh: ({ success, partial, fail }, best, middling, worst) => success * best + partial * middling + fail * worst,
};

/**
 * Weighs a gamble by the chance of losing the race, not by the road lost on average: a car that leads plays safe, and
 * one that trails takes risks. `tieCost` is the cost that ties with the rival, and `spread` how much luck is still to
 * come.
 */
export class WinChanceModel implements RiskModel {
  private readonly tieCost: number;
  private readonly spread: number;

  constructor(tieCost: number, spread: number) {
    this.tieCost = tieCost;
    this.spread = spread;
  }

  weigh(chances: Chances, best: number, middling: number, worst: number): number {
    const mean = RISK_NEUTRAL.weigh(chances, this.disutility(best), this.disutility(middling), this.disutility(worst));
    return this.tieCost + (this.spread * mean) / Math.sqrt(1 - mean * mean);
  }

  /** An S-curve from -1, a sure win, to 1. Its long tails keep a car trying when the race is all but settled. */
  private disutility(cost: number): number {
    const behind = (cost - this.tieCost) / this.spread;
    return behind / Math.sqrt(1 + behind * behind);
  }
}
