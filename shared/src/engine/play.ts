import type { Dice } from '../dice/dice';
import { type Refusal, refuse } from '../refusal';
import type { Intent, Secrets, StepOf } from './intent';
import { type CommonEvent, type RaceOf, withCar } from './race';
import type { Answer, GameEventOf, PromptOf, Rules } from './rules';
import { winner } from './standings';

/** All that the next intent is decided from. */
export interface Position<R, P> {
  readonly race: R;
  /** The open decisions, with those that are sealed or have only one answer. */
  readonly open: readonly P[];
  readonly secrets: Secrets;
}

/** A step that the rules allow, and the position after it. */
export interface DecisionOf<R, E, P> extends Position<R, P> {
  readonly ok: true;
  readonly events: readonly (E | CommonEvent)[];
}

export const positionOf = <R extends RaceOf, E, P extends PromptOf>(
  rules: Rules<R, E, P>,
  race: R,
  secrets: Secrets = {},
): Position<R, P> => ({ race, open: race.ended ? [] : rules.ask(race), secrets });

/** Who must decide now, and their legal choices. An answer names the race's `serial`. */
export const promptsIn = <P extends PromptOf>({ race, open }: Position<RaceOf, P>): P[] =>
  open.filter(({ car, choices }) => choices.length > 1 && !race.sealed.includes(car));

export function apply<R extends RaceOf, E extends GameEventOf, P extends PromptOf>(
  rules: Rules<R, E, P>,
  race: R,
  happened: E | CommonEvent,
): R {
  const event = happened as CommonEvent;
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
      const after: R | undefined = rules.apply(race, happened as E);
      if (!after) throw new Error(`This version of Hairpin does not know the event "${happened.type}".`);
      return { ...after, serial: race.serial + 1, sealed: [] };
    }
  }
}

/** The secrets to keep after a step, given those kept before it and the race after it. */
export function secretsAfter(secrets: Secrets, { intent, events }: StepOf<GameEventOf>, race: RaceOf): Secrets {
  if (race.sealed.length === 0) return {};
  const [first] = events;
  if (first?.type === 'upgraded') return Object.fromEntries(race.sealed.map((car) => [car, secrets[car]!]));
  return intent.type === 'choose' && first?.type === 'sealed' ? { ...secrets, [intent.car]: intent.choice } : secrets;
}

function refusalOf(position: Position<RaceOf, PromptOf>, intent: Intent): Refusal | undefined {
  const { race } = position;
  if (race.ended) return refuse('over.race');
  if (intent.type === 'start') return race.serial > 0 ? refuse('stale.started') : undefined;
  if (intent.type === 'call' && winner(race) === undefined) return refuse('illegal.no-winner');
  if (!('car' in intent)) return undefined;
  if (race.cars[intent.car]?.status !== 'running') return refuse('illegal.car');
  if (intent.type === 'retire') return undefined;
  if (intent.serial !== race.serial) return refuse('stale.choice');
  if (race.sealed.includes(intent.car)) return refuse('stale.sealed');
  if (!promptsIn(position).some(({ car }) => car === intent.car)) return refuse('out-of-turn');
  return isLegal(position.open, intent.car, intent.choice) ? undefined : refuse('illegal.choice');
}

const isLegal = (open: readonly PromptOf[], car: number, choice: string | undefined): boolean =>
  open.some((prompt) => prompt.car === car && prompt.choices.some(({ id }) => id === choice));

function answers<P extends PromptOf>(open: readonly P[], chosen: Secrets): Answer<P>[] {
  return open.map((prompt) => ({
    prompt,
    choice: prompt.choices.find(({ id }) => id === chosen[prompt.car]) ?? prompt.choices[0]!,
  }));
}

/** What a legal intent does by itself. */
function eventsOf<R extends RaceOf, E, P extends PromptOf>(
  rules: Rules<R, E, P>,
  position: Position<R, P>,
  intent: Intent,
  dice: Dice,
): readonly (E | CommonEvent)[] {
  const { race, open, secrets } = position;
  switch (intent.type) {
    case 'start':
      return [];
    case 'choose':
      if (promptsIn(position).length > 1) return [{ type: 'sealed', car: intent.car }];
      return rules.resolve(race, answers(open, { ...secrets, [intent.car]: intent.choice }), dice);
    case 'retire':
      return [{ type: 'retired', car: intent.car, why: 'left' }];
    case 'upgrade': {
      const reopened = race.sealed.filter((car) => !isLegal(open, car, secrets[car]));
      return [{ type: 'upgraded', rulesVersion: intent.rulesVersion, reopened }];
    }
    default:
      return [{ type: 'ended', how: intent.type === 'call' ? 'called' : 'abandoned' }];
  }
}

/** Plays these events, and then whatever follows until somebody has a real decision to make. */
export function carryOn<R extends RaceOf, E extends GameEventOf, P extends PromptOf>(
  rules: Rules<R, E, P>,
  { race, secrets }: Omit<Position<R, P>, 'open'>,
  first: readonly (E | CommonEvent)[],
  dice: Dice,
): DecisionOf<R, E, P> {
  const events: (E | CommonEvent)[] = [];
  const record = (happened: readonly (E | CommonEvent)[]): boolean => {
    events.push(...happened);
    for (const event of happened) race = apply(rules, race, event);
    return happened.length > 0;
  };

  record(first);
  while (!race.ended) {
    if (record(rules.next(race, dice))) continue;
    const open = rules.ask(race);
    if (promptsIn({ race, open, secrets }).length > 0) return { ok: true, events, race, open, secrets };
    if (open.length === 0) record([{ type: 'ended', how: 'complete' }]);
    else record(rules.resolve(race, answers(open, race.sealed.length > 0 ? secrets : {}), dice));
  }
  return { ok: true, events, race, open: [], secrets };
}

/** Plays an intent and all that follows from it, or says why not. */
export function decide<R extends RaceOf, E extends GameEventOf, P extends PromptOf>(
  rules: Rules<R, E, P>,
  position: Position<R, P>,
  intent: Intent,
  dice: Dice,
): DecisionOf<R, E, P> | Refusal {
  const refusal = refusalOf(position, intent);
  if (refusal) return refusal;
  const { events, race, open } = carryOn(rules, position, eventsOf(rules, position, intent, dice), dice);
  return { ok: true, events, race, open, secrets: secretsAfter(position.secrets, { intent, events }, race) };
}
