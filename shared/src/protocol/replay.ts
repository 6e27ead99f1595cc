import type { RaceSetup, Step } from '../games/types';
import type { Track } from '../track/track';

/** A finished race, whole: all that is needed to show it again and to check every roll. */
export interface Replay {
  readonly format: 'hairpin-replay';
  readonly version: 1;
  readonly setup: RaceSetup;
  readonly track: Track;
  /** `seedHash` is `hashText(secret)`, and the dice are `SeededDice(mixSeed(secret, salts))`. */
  readonly dice: { readonly seedHash: string; readonly secret: string; readonly salts: readonly string[] };
  readonly steps: readonly Step[];
}
