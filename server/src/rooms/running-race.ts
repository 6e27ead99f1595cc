import { hashText, mixSeed, SeededDice } from '@hairpin/shared/dice/seeded';
import { apply, decide, openRace, prompts, secretsAfter } from '@hairpin/shared/games/play';
import type { Intent, Race, RaceEvent, Secrets, Step } from '@hairpin/shared/games/types';
import type { RaceSync } from '@hairpin/shared/protocol/messages';
import type { Refusal } from '@hairpin/shared/refusal';
import type { Track } from '@hairpin/shared/track/track';
import type { RaceRecord, StepRecord } from '../store/records';

/** A step that the rules allow, and that counts only once it is stored. */
export interface Proposal {
  readonly ok: true;
  readonly step: StepRecord;
  readonly race: Race;
}

/** A race with what only the server may know: its dice and its unrevealed choices. */
export class RunningRace {
  race: Race;
  readonly log: (readonly RaceEvent[])[] = [];
  private secrets: Secrets = {};
  private readonly dice: SeededDice;

  constructor(
    readonly record: RaceRecord,
    track: Track,
    steps: readonly Step[] = [],
    private rolled = 0,
  ) {
    this.race = openRace(record.setup, track);
    this.dice = new SeededDice(mixSeed(record.secret, record.salts));
    for (const step of steps) this.advance(step, step.events.reduce(apply, this.race));
  }

  propose(intent: Intent): Proposal | Refusal {
    this.dice.position = this.rolled;
    const decision = decide(this.race, intent, this.dice, this.secrets);
    if (!decision.ok) return decision;
    const { events, race } = decision;
    const waiting = prompts(race).reduce((bits, { car }) => bits | (1 << car), 0);
    const step = { race: this.record.number, n: this.log.length, intent, events, dice: this.dice.position, waiting };
    return { ok: true, step, race };
  }

  accept({ step, race }: Proposal): void {
    this.rolled = step.dice;
    this.advance(step, race);
  }

  /** The public record from step `have` on. */
  since(have: number): RaceSync {
    const { number, setup, trackId, secret, salts } = this.record;
    const from = have <= this.log.length ? have : 0;
    const dice = { seedHash: hashText(secret), salts, ...(this.race.ended ? { secret } : {}) };
    return { race: number, setup, trackId, dice, from, steps: this.log.slice(from) };
  }

  private advance(step: Step, race: Race): void {
    this.race = race;
    this.secrets = secretsAfter(this.secrets, step, race);
    this.log.push(step.events);
  }
}
