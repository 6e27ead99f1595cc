import { SeededDice } from '../dice/seeded';
import { RaceLog } from '../games/log';
import { carryOn, decide, prompts, secretsAfter } from '../games/play';
import type { Intent, Prompt, Race, RaceEvent, RaceSetup, Secrets } from '../games/types';
import type { Track } from '../track/track';

/** In practice the player always drives the first car. */
export const PLAYER = 0;

export interface Outing {
  readonly setup: RaceSetup;
  readonly track: Track;
  readonly seed?: string;
  /** Steps that have already happened, and cannot be taken back. Without them the race starts afresh. */
  readonly past?: readonly (readonly RaceEvent[])[];
  /** Answers for every other car. */
  readonly rival?: (race: Race, prompt: Prompt) => string;
}

/** A race for one player that needs no server: a lesson, a time trial or another try at a corner. */
export class Practice {
  readonly log: RaceLog;
  /** What the player has chosen so far. The same outing and choices always give the same race. */
  readonly choices: string[] = [];
  private readonly dice: SeededDice;
  private secrets: Secrets = {};

  /** It stops at the first of `choices` that the rules refuse. */
  constructor(
    private readonly outing: Outing,
    choices: readonly string[] = [],
  ) {
    this.log = new RaceLog(outing.setup, outing.track, outing.past);
    this.dice = new SeededDice(outing.seed ?? '');
    if (!outing.past) this.play({ type: 'start' });
    // The past may stop just before a move that has only one answer.
    else if (!this.prompt) this.log.add(carryOn(this.log.race, [], this.dice).events);
    choices.every((choice) => this.choose(choice));
  }

  /** The player's open question. There is none once their race is over. */
  get prompt(): Prompt | undefined {
    return prompts(this.log.race).find(({ car }) => car === PLAYER);
  }

  /** Plays a choice, and then the rivals' up to the player's next. False if the rules refuse it. */
  choose(choice: string): boolean {
    const played = this.play({ type: 'choose', car: PLAYER, serial: this.log.race.serial, choice });
    if (played) this.choices.push(choice);
    return played;
  }

  /** The same outing, with only the first of the choices. */
  upTo(choices: number): Practice {
    return new Practice(this.outing, this.choices.slice(0, Math.max(0, choices)));
  }

  private play(intent: Intent): boolean {
    const decision = decide(this.log.race, intent, this.dice, this.secrets);
    if (!decision.ok) return false;
    const { events, race } = decision;
    this.log.add(events);
    this.secrets = secretsAfter(this.secrets, { intent, events }, race);
    const [next] = prompts(race);
    const { rival } = this.outing;
    if (rival && next && !this.prompt) {
      this.play({ type: 'choose', car: next.car, serial: race.serial, choice: rival(race, next) });
    }
    return true;
  }
}
