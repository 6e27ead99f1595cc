import { type Refusal, type RefusalCode, refuse } from '@hairpin/shared/refusal';
import type { Request, RequestHandler } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { answer, isRefusal } from './answer';

export const MINUTE = 60;
export const HOUR = 3600;

type Counted = 'requests' | 'rooms' | 'uploads' | 'guesses';

const tooMany = (what: Counted, ms: number): Refusal => refuse(`busy.${what}`, { seconds: Math.ceil(ms / 1000) });

/** Refuses an address's requests past so many in so many seconds. */
export function limitRate(
  points: number,
  duration: number,
  what: Counted,
  cost = (_: Request): number => 1,
): RequestHandler {
  const limiter = new RateLimiterMemory({ points, duration });
  return (request, response, next) => {
    limiter.consume(request.ip ?? '', cost(request)).then(
      () => next(),
      ({ msBeforeNext }) => answer(response, tooMany(what, msBeforeNext)),
    );
  };
}

const WRONG: readonly RefusalCode[] = ['not-found', 'wrong-password', 'bad-pass'];

/** Counts an address's wrong links and passwords, and past the limit does not look at its next try. */
export class GuessLimiter {
  private readonly limiter: RateLimiterMemory;

  constructor(points: number) {
    this.limiter = new RateLimiterMemory({ points, duration: MINUTE });
  }

  async attempt<T extends object>({ ip = '' }: Request, look: () => Promise<T>): Promise<T | Refusal> {
    const used = await this.limiter.get(ip);
    if (used?.remainingPoints === 0) return tooMany('guesses', used.msBeforeNext);
    const found = await look();
    if (isRefusal(found) && WRONG.includes(found.code)) await this.limiter.penalty(ip);
    return found;
  }
}
