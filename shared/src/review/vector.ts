import type { RaceLog } from '../games/log';
import { apply } from '../games/play';
import { isTaken } from '../games/vector/points';
import type { Motion, VectorRace } from '../games/vector/state';
import type { Point } from '../geometry/point';
import type { Solution } from '../solver/solve';
import { type LineFinder, lineFinderFor } from './best-lines';

export type Grade = 'perfect' | 'slip' | 'mistake' | 'blunder' | 'fatal' | 'doomed';

export interface ReviewedMove {
  /** The move is in `log.steps[step]`, so `log.races[step]` is the race just before that step. */
  readonly step: number;
  readonly round: number;
  /** The car before the move: where to try again from. */
  readonly from: Motion;
  readonly to: Point;
  /** How many moves longer it made the shortest race still possible. Null once the finish is out of reach. */
  readonly lost: number | null;
  /** `fatal` is the point of no return, and the moves after it are `doomed`. */
  readonly grade: Grade;
  /** For a move that lost something: how the best line from where the car stood begins. */
  readonly better?: readonly Point[];
  /** Whether a rival stood on the first point of `better`. */
  readonly blocked: boolean;
}

export interface VectorReview {
  /** The shortest race from the best start point. */
  readonly perfect: Solution;
  /** Moves lost by the choice of start point. */
  readonly lostAtStart: number;
  /** The points driven, from the start. A second chance begins a new line. */
  readonly lines: readonly (readonly Point[])[];
  readonly moves: readonly ReviewedMove[];
  /** Indexes into `moves`: each move after which a crash could not be avoided. */
  readonly noReturn: readonly number[];
  readonly finished: boolean;
}

interface Driven {
  readonly step: number;
  /** The race just before the move. */
  readonly race: VectorRace;
  readonly from: Motion;
  readonly after: Motion;
}

const motionOf = ({ at, speed, gates }: Motion): Motion => ({ at, speed, gates });

/** The car's moves, in runs that each begin at a standstill. */
function runsOf(log: RaceLog, car: number): Driven[][] {
  const runs: Driven[][] = [];
  log.steps.forEach((events, step) => {
    let race = log.races[step] as VectorRace;
    for (const event of events) {
      const next = apply(race, event) as VectorRace;
      if ('car' in event && event.car === car) {
        if (event.type === 'started' || event.type === 'restarted') runs.push([]);
        if (event.type === 'moved') {
          runs.at(-1)!.push({ step, race, from: motionOf(race.cars[car]!), after: motionOf(next.cars[car]!) });
        }
      }
      race = next;
    }
  });
  return runs.filter((run) => run.length > 0);
}

function gradeOf(lost: number): Grade {
  return (['perfect', 'slip', 'mistake'] as const)[lost] ?? 'blunder';
}

/**
 * The best line from the states of a run, solved only where needed. The shortest race still possible never gets
 * shorter, so if it is the same at two states then every move between them was perfect.
 */
function bestLines(onward: LineFinder['onward'], states: readonly Motion[]): (Solution | undefined)[] {
  const solved: (Solution | undefined)[] = [];
  const total = (i: number): number => {
    solved[i] ??= onward(states[i]!);
    return i + (solved[i].moves ?? Infinity);
  };
  const split = (first: number, last: number): void => {
    if (total(first) === total(last) || last - first < 2) return;
    const middle = (first + last) >> 1;
    split(first, middle);
    split(middle, last);
  };
  split(0, states.length - 1);
  return solved;
}

function reviewRun(
  onward: LineFinder['onward'],
  car: number,
  run: readonly Driven[],
): { moves: ReviewedMove[]; shortest: number | null } {
  const solved = bestLines(onward, [run[0]!.from, ...run.map(({ after }) => after)]);
  let doomed = solved[0]!.moves === null;
  const moves = run.map(({ step, race, from, after }, i): ReviewedMove => {
    const move = { step, round: race.round, from, to: after.at, blocked: false };
    if (doomed) return { ...move, lost: null, grade: 'doomed' };
    const [before, now] = [solved[i], solved[i + 1]];
    const lost = before && now ? (now.moves ?? Infinity) + 1 - before.moves! : 0;
    if (!before || lost === 0) return { ...move, lost: 0, grade: 'perfect' };
    doomed = lost === Infinity;
    const blocked = isTaken(race, car, before.line[1]!);
    return {
      ...move,
      lost: doomed ? null : lost,
      grade: doomed ? 'fatal' : gradeOf(lost),
      better: before.line,
      blocked,
    };
  });
  return { moves, shortest: solved[0]!.moves };
}

/**
 * Grades one car's race against the best that it could have done alone on the track.
 * It takes a second or so, so run it in a worker. Throws `TooLargeError` on a track that cannot be solved.
 */
export function reviewVector(log: RaceLog, car: number): VectorReview {
  const { race } = log;
  const { perfect, onward } = lineFinderFor(race);
  const runs = runsOf(log, car);
  const reviewed = runs.map((run) => reviewRun(onward, car, run));
  const moves = reviewed.flatMap((run) => run.moves);
  return {
    perfect,
    lostAtStart: Math.max(0, (reviewed[0]?.shortest ?? 0) - (perfect.moves ?? 0)),
    lines: runs.map((run) => [run[0]!.from.at, ...run.map(({ after }) => after.at)]),
    moves,
    noReturn: moves.flatMap(({ grade }, i) => (grade === 'fatal' ? [i] : [])),
    finished: race.cars[car]!.status === 'finished',
  };
}
