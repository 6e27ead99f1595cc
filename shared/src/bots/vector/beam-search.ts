import { escapeFrom, slowestFirst } from '../../games/vector/escape';
import { canStop, landings } from '../../games/vector/landings';
import type { Landing } from '../../games/vector/state';
import type { Course } from '../../track/query/drive';
import { distanceLeft } from './distance-left';

const DEPTH = 8;
const BEAM_WIDTH = 14;
/** The states searched from each choice by a car that is too fast to stop. Nine searches must fit in a decision. */
const MOST_ESCAPES = 250;

interface BeamEntry {
  readonly first: Landing;
  readonly last: Landing;
  /** The distance left, summed over the moves so far, so that gaining ground sooner is better. */
  readonly score: number;
}

function bestSafe(course: Course, beam: BeamEntry[]): BeamEntry[] {
  const kept = new Map<string, BeamEntry>();
  for (const entry of beam.sort((a, b) => a.score - b.score)) {
    const key = `${entry.last.at},${entry.last.speed}`;
    if (!kept.has(key) && canStop(course, entry.last)) kept.set(key, entry);
    if (kept.size === BEAM_WIDTH) break;
  }
  return [...kept.values()];
}

function bestFirstMove(course: Course, safe: readonly Landing[]): Landing {
  let beam = safe.map((first) => ({ first, last: first, score: distanceLeft(course, first) }));
  for (let depth = 1; depth < DEPTH; depth++) {
    const finished = beam.find(({ last }) => last.finishAt <= 1);
    if (finished) return finished.first;
    const longer = beam.flatMap(({ first, last, score }) =>
      landings(course, last)
        .filter(({ status }) => status === 'open')
        .map((next) => ({ first, last: next, score: score + distanceLeft(course, next) })),
    );
    beam = bestSafe(course, longer);
  }
  return beam[0]!.first;
}

/**
 * Guesses the moves that each choice loses, by looking a short way ahead and always keeping room to stop.
 * For places that no table covers: huge maps, and cars that have strayed far from the route.
 * `perfect` is the best choice, where that is known.
 */
export function guessCosts(course: Course, choices: readonly Landing[], perfect?: Landing): number[] {
  const safe = choices.filter((choice) => choice === perfect || canStop(course, choice));
  if (safe.length === 0) {
    const wayOut = slowestFirst(choices).find((choice) => escapeFrom(course, [choice], MOST_ESCAPES) === 'found');
    return choices.map((choice) => (choice === wayOut ? 0 : Infinity));
  }
  const best = perfect ?? bestFirstMove(course, safe);
  const unlike = ({ change }: Landing): number =>
    Math.abs(change[0] - best.change[0]) + Math.abs(change[1] - best.change[1]);
  return choices.map((choice) => (safe.includes(choice) ? unlike(choice) : Infinity));
}
