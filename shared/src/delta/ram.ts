import type { Heading, Point } from '../geometry/point';
import { loseControl } from './control';
import { harm, ramKind, ramTokens } from './damage';
import { needsOf, rollTest, successes } from './dice';
import { nearestFree } from './places';
import { pushes } from './push';
import type { Scene } from './scene';
import { bodyOf, covers, STEP, stepsToClear, turned } from './shapes';
import type { Blow, DeltaRace } from './state';
import { groundOf, type Hit, hitsOf, type Run, type Travel } from './travel';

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
export function knock(race: DeltaRace, rammer: number, path: Travel, hits: readonly Hit[], tied: boolean): Blow {
  const { car: struck, run, at: touchedAt } = hits[0]!;
  const victim = race.cars[struck]!;
  const template = path.runs.map(groundOf);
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

/**
 * Settles each ram of a move that has been driven in this gear, and says whether the rammer lost any.
 * Its own loss of control waits until all are over.
 */
export function ramAll(scene: Scene, rammer: number, path: Travel, gear: number): boolean {
  const hits = hitsOf(scene.race, rammer, path);
  let lost = false;
  hits.forEach(({ car: struck, run }, index) => {
    if (!scene.isRunning(struck)) return;
    const { race, dice } = scene;
    const victim = race.cars[struck]!;
    const ours = rollTest(needsOf(race, rammer, 'handling', 'ram'), dice);
    const theirs = rollTest(needsOf(race, struck, 'handling', 'ram'), dice);
    const margin = successes(ours) - successes(theirs);
    const loser = margin === 0 ? null : margin > 0 ? struck : rammer;

    const blow = knock(race, rammer, path, hits.slice(index), loser === null);
    scene.add({ type: 'rammed', car: rammer, struck, tests: [ours, theirs], loser, ...blow });

    if (loser === null) return;
    const kind = ramKind({ heading: run.heading, gear }, victim);
    harm(scene, loser, kind, ramTokens(kind));
    if (loser === struck) loseControl(scene, struck);
    else lost = true;
  });
  return lost;
}
