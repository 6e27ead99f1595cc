import type { Dice } from '../dice/dice';
import { hashText, mixSeed, SeededDice } from '../dice/seeded';
import type { Intent } from '../engine/intent';
import { RULES_VERSION } from '../engine/setup';
import { apply, type Decision, openRace, type Runner, runnerFor } from '../games/play';
import type { Race, RaceEvent, RaceSetup, Step } from '../games/types';
import type { Replay } from '../protocol/replay';
import type { Refusal } from '../refusal';
import { verdictText as t } from '../text/en/study/verdict';
import { logHashOf } from './log-hash';
import { pathInWords } from './path';
import { recordedRollsIn } from './rolls';

export interface Fault {
  /** The index in `steps`. Absent when the fault is in the seed. */
  readonly step?: number;
  /** Such as "steps[41], turn 3, Ann". */
  readonly place: string;
  readonly reason: string;
}

/** Steps, by their indexes, that were played under one version of the rules. */
export interface Part {
  readonly first: number;
  readonly last: number;
  readonly rulesVersion: number;
}

export interface Verdict {
  readonly ok: boolean;
  /** Steps under another rules version cannot be played again, so only their dice are checked. */
  readonly checked: 'everything' | 'part' | 'dice';
  /** The version under which the race began. */
  readonly rulesVersion: number;
  /** The whole race, cut wherever it was upgraded. */
  readonly parts: readonly Part[];
  readonly seedHash: string;
  readonly logHash: string;
  /** How many of each were found to follow. */
  readonly steps: number;
  readonly rolls: number;
  readonly fault?: Fault;
}

/** What is wrong with a step, and the event at which it shows. */
type Flaw = { readonly event: number; readonly reason: string } | undefined;

interface Difference {
  readonly path: PropertyKey[];
  readonly found: unknown;
  readonly due: unknown;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function firstDifference(found: unknown, due: unknown): Difference | undefined {
  if (!isObject(found) || !isObject(due)) return found === due ? undefined : { path: [], found, due };
  for (const key of Object.keys({ ...due, ...found })) {
    const difference = firstDifference(found[key], due[key]);
    if (difference) return { ...difference, path: [Array.isArray(due) ? Number(key) : key, ...difference.path] };
  }
  return undefined;
}

function shown(value: unknown): string {
  if (isObject(value) && 'type' in value) return t('value.event', { type: String(value.type) });
  return JSON.stringify(value) ?? t('value.nothing');
}

function checkDice(setup: RaceSetup, events: readonly RaceEvent[], dice: Dice): Flaw {
  for (const [event, happened] of events.entries()) {
    for (const { sides, face } of recordedRollsIn(setup, happened)) {
      const due = dice.roll(sides);
      if (due !== face) {
        return { event, reason: t('wrongRoll', { sides, event, face, due }) };
      }
    }
  }
  return undefined;
}

/** A track from a file can be one on which the rules cannot work. */
function tryTo(runner: Runner, intent: Intent): Decision | Pick<Refusal, 'ok' | 'reason'> {
  try {
    return runner.propose(intent);
  } catch (fault) {
    return { ok: false, reason: (fault as Error).message };
  }
}

function checkRules(runner: Runner, { intent, events }: Step): Flaw {
  if (runner.race.serial === 0 && intent.type !== 'start') return { event: 0, reason: t('notStarted') };
  const decision = tryTo(runner, intent);
  if (!decision.ok) return { event: 0, reason: t('refused', { reason: decision.reason }) };
  const difference = firstDifference(events, decision.events);
  if (!difference) return undefined;
  const { path, found, due } = difference;
  const isRoll = path.some((key) => key === 'face' || key === 'rolls');
  const values = { found: shown(found), path: pathInWords(path), due: shown(due) };
  const reason = t(isRoll ? 'differs.seed' : 'differs.rules', values);
  return { event: Number(path[0]), reason };
}

function placeOf(before: Race, step: number, { intent, events }: Step, event: number): string {
  const race = events.slice(0, event).reduce(apply, before);
  const actor = [events[event], intent].find((what) => what && 'car' in what);
  const when =
    race.game === 'vector'
      ? race.round && t('place.round', { round: race.round })
      : race.turn && t('place.turn', { turn: race.turn });
  const who = actor && 'car' in actor && race.entrants[actor.car]?.name;
  return [`steps[${step}]`, when || t('place.start'), who].filter(Boolean).join(', ');
}

function partsOf({ setup, steps }: Replay): Part[] {
  const upgrades = steps.flatMap(({ events: [event] }, first) =>
    first > 0 && event?.type === 'upgraded' ? [{ first, rulesVersion: event.rulesVersion }] : [],
  );
  return [{ first: 0, rulesVersion: setup.rulesVersion }, ...upgrades].map((part, i) => ({
    ...part,
    last: (upgrades[i]?.first ?? steps.length) - 1,
  }));
}

const isCurrent = ({ rulesVersion }: Part): boolean => rulesVersion === RULES_VERSION;

/** Plays a replay's race again from its seed and its players' choices, and stops at the first thing that differs. */
export function verify(replay: Replay, onProgress?: (done: number) => void): Verdict {
  const { setup, track, dice: pledge, steps } = replay;
  const { rulesVersion } = setup;
  const parts = partsOf(replay);
  const checked = parts.every(isCurrent) ? 'everything' : parts.some(isCurrent) ? 'part' : 'dice';
  const logHash = logHashOf(
    setup,
    track,
    steps.map(({ events }) => events),
  );
  let rolls = 0;
  const verdict = (done: number, fault?: Fault): Verdict => ({
    ok: !fault,
    checked,
    rulesVersion,
    parts,
    seedHash: pledge.seedHash,
    logHash,
    steps: done,
    rolls,
    ...(fault && { fault }),
  });
  if (hashText(pledge.secret) !== pledge.seedHash) {
    return verdict(0, { place: t('place.seed'), reason: t('wrongSeed') });
  }

  const seeded = new SeededDice(mixSeed(pledge.secret, pledge.salts));
  let rolled = 0;
  const dice: Dice = {
    roll(sides) {
      rolled++;
      return seeded.roll(sides);
    },
  };
  const runner = runnerFor(openRace(setup, track), dice);
  let part = 0;
  for (const [n, step] of steps.entries()) {
    if (n > parts[part]!.last) part++;
    const flaw = isCurrent(parts[part]!) ? checkRules(runner, step) : checkDice(setup, step.events, dice);
    if (flaw) return verdict(n, { step: n, place: placeOf(runner.race, n, step, flaw.event), reason: flaw.reason });
    runner.append(step);
    rolls = rolled;
    onProgress?.(n + 1);
  }
  if (runner.race.ended) return verdict(steps.length);
  const last = steps.length - 1;
  return verdict(steps.length, {
    step: last,
    place: `steps[${last}]`,
    reason: t('cutShort'),
  });
}

/** The verdict in a sentence or two. */
export function verdictInWords({ checked, rulesVersion, parts, steps, rolls, fault }: Verdict): string {
  const passed = t(checked === 'everything' ? 'passed.everything' : 'passed.dice', { rolls, steps });
  const result = fault ? t('failed', fault) : passed;
  if (checked === 'everything') return result;
  if (checked === 'part') return `${result} ${t('rulesChanged', parts.findLast(isCurrent)!)}`;
  return `${result} ${t('otherRules', { theirs: rulesVersion, ours: RULES_VERSION })}`;
}
