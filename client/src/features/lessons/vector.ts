import { landings } from '@hairpin/shared/games/vector/landings';
import { startPoints } from '@hairpin/shared/games/vector/points';
import type { Landing, StartPoint, VectorRace } from '@hairpin/shared/games/vector/state';
import { samePoint } from '@hairpin/shared/geometry/point';
import { PLAYER, type Practice } from '@hairpin/shared/practice/practice';
import { lineOf, soloScenario } from '@hairpin/shared/practice/solo';
import { solve } from '@hairpin/shared/solver/solve';
import { lessonText as t } from '@hairpin/shared/text/en/study/lessons';
import { type Advice, type Lesson, schoolTrack, type Tip } from './lesson';

const hintFor = ({ id, at }: StartPoint): Advice['hint'] => ({
  choice: id,
  line: { points: [at], colour: '#e08600', marks: 'ring' },
});

const raceOf = ({ log }: Practice): VectorRace => log.race as VectorRace;

/** The landing that begins a shortest way home, if there is still one. */
function bestLanding(race: VectorRace): Landing | undefined {
  const car = race.cars[PLAYER]!;
  const next = solve(race.track, 1, car).line[1];
  return next && landings(race, car).find(({ at }) => samePoint(at, next));
}

function lastSafe(practice: Practice): number {
  let choices = practice.choices.length - 1;
  while (choices > 1 && !bestLanding(raceOf(practice.upTo(choices)))) choices--;
  return choices;
}

function tipFor(race: VectorRace, moves: number, { change, speed, finishAt }: Landing): Tip {
  const [x] = race.cars[PLAYER]!.speed;
  if (finishAt <= 1) return 'vector.crossLine';
  if (moves === 0) {
    return 'vector.pullAway';
  }
  if (moves === 1) {
    return 'vector.momentum';
  }
  if (moves === 2) return 'vector.lookAhead';
  if (x > 2 && change[0] < 0) {
    return 'vector.brake';
  }
  if (speed[1] > 0 && x >= -1) {
    return 'vector.steer';
  }
  return x < 0 ? 'vector.powerOut' : 'vector.buildSpeed';
}

function advise(practice: Practice): Advice {
  const race = raceOf(practice);
  const { status, onTrack } = race.cars[PLAYER]!;
  if (status === 'finished') return { tip: 'vector.finished' };
  if (!onTrack) {
    const points = startPoints(race, PLAYER);
    return { tip: 'vector.start', hint: hintFor(points[points.length >> 1]!) };
  }
  const best = status === 'running' ? bestLanding(race) : undefined;
  if (!best) {
    return status === 'out' && race.cars[PLAYER]!.warned
      ? { tip: 'vector.stalled', backTo: 0 }
      : { tip: status === 'out' ? 'vector.crashed' : 'vector.tooFast', backTo: lastSafe(practice) };
  }
  return { tip: tipFor(race, lineOf(practice.log).length - 1, best), hint: hintFor(best) };
}

export const vectorLesson: Lesson = {
  scenario: (player) =>
    soloScenario(
      schoolTrack('Driving School', 6.5, [
        [0, 0],
        [24, 0],
        [27, 3],
        [27, 8],
        [24, 11],
        [6, 11],
      ]),
      player,
    ),
  advise,
  farewell: ({ log }) => t('vector.summary', { moves: lineOf(log).length - 1, par: solve(log.race.track).moves! }),
};
