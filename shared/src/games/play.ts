import type { Dice } from '../dice/dice';
import { briefMemo } from '../memo';
import { withCar } from '../race/race';
import type { Answer } from '../race/rules';
import { winner } from '../race/standings';
import { type Refusal, refuse } from '../refusal';
import type { Track } from '../track/track';
import { gameOf } from './rules';
import type { Intent, Prompt, Race, RaceEvent, RaceSetup, Secrets, Step } from './types';

export interface Decision {
  readonly ok: true;
  readonly events: readonly RaceEvent[];
  /** The race after the events. */
  readonly race: Race;
}

export const openRace = (setup: RaceSetup, track: Track): Race => gameOf(setup).rules.open(setup, track);

const asked: (race: Race) => readonly Prompt[] = briefMemo((race) => (race.ended ? [] : gameOf(race).rules.ask(race)));

/** Who must decide now, and their legal choices. An answer names the race's `serial`. */
export const prompts = (race: Race): Prompt[] =>
  asked(race).filter(({ car, choices }) => choices.length > 1 && !race.sealed.includes(car));

export function apply(race: Race, event: RaceEvent): Race {
  // What one car does by itself leaves the serial alone, so that the others' answers do not go stale.
  switch (event.type) {
    case 'sealed':
      return { ...race, sealed: [...race.sealed, event.car] };
    case 'retired':
      return withCar(race, event.car, { status: 'out' });
    case 'warned':
      return withCar(race, event.car, { warned: true });
    case 'placed':
      return { ...race, placed: [...race.placed, event.car] };
    case 'ended':
      return { ...race, ended: event.how };
    case 'upgraded': {
      const sealed = race.sealed.filter((car) => !event.reopened.includes(car));
      return { ...race, rulesVersion: event.rulesVersion, serial: race.serial + 1, sealed };
    }
    default: {
      // Stored and sent events may come from another version, whatever their type says.
      const after: Race | undefined = gameOf(race).rules.apply(race, event);
      if (!after) throw new Error(`This version of Hairpin does not know the event "${event.type}".`);
      return { ...after, serial: race.serial + 1, sealed: [] };
    }
  }
}

/** The secrets to keep after a step, given those kept before it and the race after it. */
export function secretsAfter(secrets: Secrets, { intent, events }: Step, race: Race): Secrets {
  if (race.sealed.length === 0) return {};
  const [first] = events;
  if (first?.type === 'upgraded') return Object.fromEntries(race.sealed.map((car) => [car, secrets[car]!]));
  return intent.type === 'choose' && first?.type === 'sealed' ? { ...secrets, [intent.car]: intent.choice } : secrets;
}

function objection(race: Race, intent: Intent): Refusal | undefined {
  if (race.ended) return refuse('over', 'The race is over.');
  if (intent.type === 'start') return race.serial > 0 ? refuse('stale', 'The race has already started.') : undefined;
  if (intent.type === 'call' && winner(race) === undefined) return refuse('illegal', 'Nobody has won yet.');
  if (!('car' in intent)) return undefined;
  if (race.cars[intent.car]?.status !== 'running') return refuse('illegal', 'That car is not in the race.');
  if (intent.type === 'retire') return undefined;
  if (intent.serial !== race.serial) return refuse('stale', 'The race has moved on since that choice was made.');
  if (race.sealed.includes(intent.car)) return refuse('stale', 'That car has already chosen.');
  const prompt = prompts(race).find(({ car }) => car === intent.car);
  if (!prompt) return refuse('out-of-turn', 'It is not that car’s move.');
  return prompt.choices.some(({ id }) => id === intent.choice)
    ? undefined
    : refuse('illegal', 'That is not one of the choices now.');
}

function answers(open: readonly Prompt[], chosen: Secrets): Answer<Prompt>[] {
  return open.map((prompt) => ({
    prompt,
    choice: prompt.choices.find(({ id }) => id === chosen[prompt.car]) ?? prompt.choices[0]!,
  }));
}

const stillLegal = (race: Race, car: number, choice: string | undefined): boolean =>
  asked(race).some((prompt) => prompt.car === car && prompt.choices.some(({ id }) => id === choice));

/** What a legal intent does by itself. */
function eventsOf(race: Race, intent: Intent, dice: Dice, secrets: Secrets): readonly RaceEvent[] {
  switch (intent.type) {
    case 'start':
      return [];
    case 'choose':
      if (prompts(race).length > 1) return [{ type: 'sealed', car: intent.car }];
      return gameOf(race).rules.resolve(race, answers(asked(race), { ...secrets, [intent.car]: intent.choice }), dice);
    case 'retire':
      return [{ type: 'retired', car: intent.car, why: 'left' }];
    case 'upgrade': {
      const reopened = race.sealed.filter((car) => !stillLegal(race, car, secrets[car]));
      return [{ type: 'upgraded', rulesVersion: intent.rulesVersion, reopened }];
    }
    default:
      return [{ type: 'ended', how: intent.type === 'call' ? 'called' : 'abandoned' }];
  }
}

/** Plays these events, and then whatever follows until somebody has a real decision to make. */
export function carryOn(before: Race, first: readonly RaceEvent[], dice: Dice, secrets: Secrets = {}): Decision {
  const { rules } = gameOf(before);
  const events: RaceEvent[] = [];
  let race = before;
  const record = (happened: readonly RaceEvent[]): boolean => {
    events.push(...happened);
    race = happened.reduce(apply, race);
    return happened.length > 0;
  };

  record(first);
  while (!race.ended) {
    if (record(rules.next(race, dice))) continue;
    if (prompts(race).length > 0) break;
    const open = asked(race);
    if (open.length === 0) record([{ type: 'ended', how: 'complete' }]);
    else record(rules.resolve(race, answers(open, race.sealed.length > 0 ? secrets : {}), dice));
  }
  return { ok: true, events, race };
}

/** Plays an intent and all that follows from it, or says why not. */
export const decide = (race: Race, intent: Intent, dice: Dice, secrets: Secrets = {}): Decision | Refusal =>
  objection(race, intent) ?? carryOn(race, eventsOf(race, intent, dice, secrets), dice, secrets);
