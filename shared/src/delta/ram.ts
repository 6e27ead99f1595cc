import type { Heading, Point } from '../geometry/point';
import { loseControl } from './control';
import { harm, ramKind } from './damage';
import { needsOf, rollTest, successes } from './dice';
import { nearestFree } from './places';
import { pushes } from './push';
import type { Scene } from './scene';
import { bodyOf, covers, STEP, stepsToClear, turned } from './shapes';
import { groundOf, hitsOf, type Run, type Travel } from './travel';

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

/**
 * Settles each ram of a move that has been driven in this gear, and says whether the rammer lost any.
 * Its own loss of control waits until all are over.
 */
export function ramAll(scene: Scene, rammer: number, path: Travel, gear: number): boolean {
  const before = scene.race;
  const hits = hitsOf(before, rammer, path);
  if (hits.length === 0) return false;
  const template = path.runs.map(groundOf);
  let lost = false;
  hits.forEach(({ car: struck, run }, index) => {
    if (!scene.isRunning(struck)) return;
    const { race, dice } = scene;
    const victim = race.cars[struck]!;
    const ours = rollTest(needsOf(race, rammer, 'handling', 'ram'), dice);
    const theirs = rollTest(needsOf(race, struck, 'handling', 'ram'), dice);
    const margin = successes(ours) - successes(theirs);
    const loser = margin === 0 ? null : margin > 0 ? struck : rammer;

    const touchedAt = before.cars[struck]!.at;
    const side = sideOf(run, touchedAt);
    const shunted = loser !== null && template.some((ground) => covers(ground, touchedAt));
    const towards = shunted ? path.heading : turned(run.heading, side);
    const heading = loser === null ? knockedAway(victim.heading, run, side) : victim.heading;
    const steps = stepsToClear(bodyOf({ at: victim.at, heading }), towards, template);
    const waiting = hits.slice(index + 1).map(({ car }) => car);
    const slid = pushes(race, { rammer, struck, heading, towards, steps, waiting });
    scene.add({
      type: 'rammed',
      car: rammer,
      struck,
      tests: [ours, theirs],
      loser,
      how: slid ? (shunted ? 'shunted' : 'aside') : 'nearest',
      pushes: slid ?? [{ car: struck, ...nearestFree(race, struck, heading, path.heading) }],
      gear: loser === null ? Math.max(0, victim.gear - 1) : victim.gear,
    });

    if (loser === null) return;
    const kind = ramKind({ heading: run.heading, gear }, victim);
    harm(scene, loser, kind, kind === 'ram' ? 1 : 2);
    if (loser === struck) loseControl(scene, struck);
    else lost = true;
  });
  return lost;
}
