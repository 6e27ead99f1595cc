import type { CommonEvent } from './race';

/**
 * Everything that can be asked of a race. Players choose and retire, and the host may end it. The room starts it, and
 * upgrades it if it was begun under other rules.
 */
export type Intent =
  | {
      readonly type: 'choose';
      readonly car: number;
      readonly serial: number;
      readonly choice: string;
      /** What chose in a player's place: a bot, or their standing order. The rules take no notice of it. */
      readonly by?: 'bot' | 'order';
    }
  | { readonly type: 'retire'; readonly car: number }
  | { readonly type: 'upgrade'; readonly rulesVersion: number }
  | { readonly type: 'start' | 'call' | 'abandon' };

/** An intent with all that followed from it. The intent may be a secret until the race is over. */
export interface StepOf<E> {
  readonly intent: Intent;
  readonly events: readonly (E | CommonEvent)[];
}

/** The choices, by car, that have been made in secret and not yet shown. */
export type Secrets = Readonly<Record<number, string>>;
