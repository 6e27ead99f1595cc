import { nameOf } from '../commentary/words';
import { standings, winner } from '../engine/standings';
import type { DeltaRace } from '../games/delta/state';
import type { RaceLog } from '../games/log';
import { momentText as t } from '../text/en/study/moments';
import { termText } from '../text/en/terms';
import { percent } from '../text/numbers';
import { type DeltaReview, type EventInContext, eventsInContext, type Risk } from './delta';

export interface Moment {
  /** It is in `log.steps[step]`. */
  readonly step: number;
  readonly turn: number;
  readonly car: number;
  readonly kind: 'mishap' | 'gamble' | 'lead';
  readonly text: string;
}

interface Mishap {
  readonly car: number;
  readonly what: 'missedGear' | 'hitEdge' | 'lostRam' | 'spun' | 'wrecked';
  readonly gear?: number;
  readonly rival?: string;
  /** In gears lost, or their like. */
  readonly harm: number;
}

const MOST_MISHAPS = 4;
/** What a lost place, a lost lead and a wreck weigh, against 1 for a lost gear. */
const [PLACE, LEAD, WRECK] = [2, 4, 12];
/** A risk that comes off is worth telling if it fails this often. */
const LONG_SHOT = 0.3;

function mishapsIn({ race, event }: EventInContext, cause: EventInContext | undefined): Mishap[] {
  const gearOf = (car: number): number => race.cars[car]!.gear;
  switch (event.type) {
    case 'geared':
      return event.shifts
        .filter(({ test }) => test?.result === 'fail')
        .map(({ car, named, gear }) => ({ car, what: 'missedGear', gear: named, harm: named - gear }));
    case 'drove': {
      const harm = gearOf(event.car);
      return event.stop === 'edge' ? [{ car: event.car, what: 'hitEdge', gear: harm, harm }] : [];
    }
    case 'spun': {
      const { car, gear } = event;
      const ram = cause?.event.type === 'rammed' ? cause.event : undefined;
      const rival = ram && nameOf(race, ram.car === car ? ram.struck : ram.car);
      const what = ram?.loser === car ? 'lostRam' : 'spun';
      return [{ car, what, rival, gear: gearOf(car), harm: gearOf(car) - gear }];
    }
    case 'wrecked':
      return [{ car: event.car, what: 'wrecked', harm: WRECK }];
    default:
      return [];
  }
}

/**
 * A car's place just before a mishap, and at the end of the next turn, over which lost gears also tell. Cars move one
 * at a time, so a place that it held only for having moved first is not one that it lost.
 */
function fallOf(
  log: RaceLog,
  { turns }: DeltaReview,
  { step, race }: EventInContext,
  car: number,
): [from: number, to: number] {
  const from = standings(log.races[step]!).indexOf(car);
  const began = turns[race.turn - 1]?.order.indexOf(car) ?? from;
  const ended = turns[race.turn + 1]?.order ?? standings(log.race);
  const to = ended.indexOf(car);
  return to > Math.max(from, began, standings(race).indexOf(car)) ? [from, to] : [from, from];
}

const placeInWords = (index: number): string => termText('place', { place: index + 1 });

/** The costliest mishaps. */
function worstMishaps(log: RaceLog, review: DeltaReview): Moment[] {
  const worst = new Map<string, Moment & { readonly weight: number }>();
  let cause: EventInContext | undefined;
  for (const inContext of eventsInContext(log)) {
    const { step, race, event } = inContext;
    if (event.type === 'drove' || event.type === 'rammed') cause = inContext;
    for (const { car, what, harm, gear = 0, rival = '' } of mishapsIn(inContext, cause)) {
      const { turn } = race;
      const [from, to] = fallOf(log, review, inContext, car);
      const fell = to - from;
      const weight = harm + PLACE * fell + (fell > 0 && from === 0 ? LEAD : 0);
      const values = { name: nameOf(race, car), gear, rival, from: placeInWords(from), to: placeInWords(to) };
      const text = t(fell > 0 ? `${what}.falls` : what, values);
      // One bad turn is one moment, however many things go wrong in it.
      const key = `${car} ${turn}`;
      if (weight > (worst.get(key)?.weight ?? 0)) worst.set(key, { step, turn, car, kind: 'mishap', text, weight });
    }
  }
  const ranked = [...worst.values()].sort((a, b) => b.weight - a.weight);
  return ranked.slice(0, MOST_MISHAPS).map(({ weight, ...moment }) => moment);
}

function leadForGood(log: RaceLog, { turns }: DeltaReview, car: number): Moment[] {
  const name = nameOf(log.race as DeltaRace, car);
  if (turns.every(({ order }) => order[0] === car)) {
    return [{ step: 0, turn: 1, car, kind: 'lead', text: t('ledThroughout', { name }) }];
  }
  const step = log.races.findLastIndex((race) => standings(race)[0] !== car);
  const { turn } = log.races[step] as DeltaRace;
  return [{ step, turn, car, kind: 'lead', text: t('tookLead', { name }) }];
}

function longShot(log: RaceLog, { risks }: DeltaReview, car: number): Moment[] {
  // A move can hold several risks, and the car has got away with none of them if it ends in trouble.
  const cameThrough = ({ step }: Risk): boolean =>
    !risks.some((other) => other.step === step && other.car === car && other.failed) &&
    !log.steps[step]!.some((event) => event.type === 'drove' && event.stop === 'edge');
  const survived = risks.filter((risk) => risk.car === car && risk.danger >= LONG_SHOT && cameThrough(risk));
  const [boldest] = survived.sort((a, b) => b.danger - a.danger);
  if (!boldest) return [];
  const { step, turn, what, danger } = boldest;
  const text = t('gamble', { name: nameOf(log.race, car), chance: percent(danger), risk: what });
  return [{ step, turn, car, kind: 'gamble', text }];
}

/** The few moments that did most to decide a Delta race, in the order in which they came. */
export function decidingMoments(log: RaceLog, review: DeltaReview): Moment[] {
  const first = winner(log.race);
  const lead = first !== undefined && log.race.cars.length > 1 ? leadForGood(log, review, first) : [];
  const gamble = first === undefined ? [] : longShot(log, review, first);
  return [...worstMishaps(log, review), ...gamble, ...lead].sort((a, b) => a.step - b.step);
}
