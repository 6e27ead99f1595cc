import type { Heading, Point } from '../../../geometry/point';
import { nearestFree } from '../placement/places';
import { pushes } from '../placement/push';
import { bodyOf, covers, STEP, stepsToClear, turned } from '../placement/shapes';
import { footprintOf, type Hit, hitsOf, type Run, type Travel } from '../placement/travel';
import type { DeltaEvent, DeltaRace, Displacement, Test } from '../state';
import { loseControl } from './control';
import { dealDamage, ramKind, ramTokens } from './damage';
import { needsOf, rollTest, successes } from './dice';
import { type Instruction, isRunning, type MoveRule, rollInstruction } from './instructions';

/** Which side of a run a point is on: -1 left, 1 right. Dead ahead counts as right. */
function sideOf({ from, heading }: Run, [x, y]: Point): number {
  const [dx, dy] = STEP[heading]!;
  return dx * (y - from[1]) - dy * (x - from[0]) < 0 ? -1 : 1;
}

/** Turns a car an eighth, so that its nose swings away from the run, even if it faces the other way. */
function knockedAway(heading: Heading, run: Run, side: number): Heading {
  const oncoming = Math.abs(((heading - run.heading) & 7) - 4) <= 1;
  return turned(heading, oncoming ? -side : side);
}

/** What becomes of the first of the cars that a move has still to strike, once the rammer has finished its move. */
export function displaceStruckCar(
  race: DeltaRace,
  rammer: number,
  path: Travel,
  hits: readonly Hit[],
  tied: boolean,
): Displacement {
  const { car: struck, run, at: touchedAt } = hits[0]!;
  const victim = race.cars[struck]!;
  const template = path.runs.map(footprintOf);
  const side = sideOf(run, touchedAt);
  const shunted = !tied && template.some((ground) => covers(ground, touchedAt));
  const towards = shunted ? path.heading : turned(run.heading, side);
  const heading = tied ? knockedAway(victim.heading, run, side) : victim.heading;
  const steps = stepsToClear(bodyOf({ at: victim.at, heading }), towards, template);
  const waiting = hits.slice(1).map(({ car }) => car);
  const slid = pushes(race, { rammer, struck, heading, towards, steps, waiting });
  return {
    how: slid ? (shunted ? 'shunted' : 'aside') : 'nearest',
    pushes: slid ?? [{ car: struck, ...nearestFree(race, struck, heading, path.heading) }],
    gear: tied ? Math.max(0, victim.gear - 1) : victim.gear,
  };
}

/** The first of the rams that a move has still to settle. */
function ram(race: DeltaRace, rammer: number, path: Travel, gear: number, hits: readonly Hit[]): Instruction[] {
  const { car: struck, run } = hits[0]!;
  if (!isRunning(race, struck)) return [];
  const [ours, theirs] = [needsOf(race, rammer, 'handling', 'ram'), needsOf(race, struck, 'handling', 'ram')];
  const loserOf = (tests: readonly [Test, Test]): number | null => {
    const margin = successes(tests[0]) - successes(tests[1]);
    return margin === 0 ? null : margin > 0 ? struck : rammer;
  };
  const contest = rollInstruction({
    car: rammer,
    roll: (dice) => [rollTest(ours, dice), rollTest(theirs, dice)] as const,
    resultKey: loserOf,
    follow(tests) {
      const loser = loserOf(tests);
      const displacement = displaceStruckCar(race, rammer, path, hits, loser === null);
      const rammed: DeltaEvent = { type: 'rammed', car: rammer, struck, tests, loser, ...displacement };
      if (loser === null) return [rammed];
      const kind = ramKind({ heading: run.heading, gear }, race.cars[struck]!);
      return [rammed, dealDamage(loser, kind, ramTokens(kind)), ...(loser === struck ? [loseControl(struck)] : [])];
    },
  });
  return [contest];
}

/** Each ram of a move that is driven in this gear. The rammer's own loss of control waits until all are over. */
export const rams = (before: DeltaRace, rammer: number, path: Travel, gear: number): MoveRule[] =>
  hitsOf(before, rammer, path).map(
    (_, index, hits) =>
      ({ race }) =>
        ram(race, rammer, path, gear, hits.slice(index)),
  );

export const lostRam = (events: readonly DeltaEvent[], car: number): boolean =>
  events.some((event) => event.type === 'rammed' && event.loser === car);
