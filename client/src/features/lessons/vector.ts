import { counted } from '@hairpin/shared/commentary/words';
import { landings } from '@hairpin/shared/games/vector/landings';
import { startPoints } from '@hairpin/shared/games/vector/points';
import type { Landing, StartPoint, VectorRace } from '@hairpin/shared/games/vector/state';
import { samePoint } from '@hairpin/shared/geometry/point';
import { PLAYER, type Practice } from '@hairpin/shared/practice/practice';
import { lineOf, soloOuting } from '@hairpin/shared/practice/solo';
import { solve } from '@hairpin/shared/solver/solve';
import { type Advice, type Lesson, schoolTrack } from './lesson';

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

function tip(race: VectorRace, moves: number, { change, speed, finishAt }: Landing): [title: string, text: string] {
  const [x] = race.cars[PLAYER]!.speed;
  if (finishAt <= 1) return ['Cross the line', 'Your last move only has to reach the line, so take it flat out.'];
  if (moves === 0) {
    return ['Pull away', 'You can land on any of the nine points round your car. Pick the ringed one to get rolling.'];
  }
  if (moves === 1) {
    return ['Your car keeps its speed', 'The black square is your last move made again. Land beyond it to speed up.'];
  }
  if (moves === 2) return ['Look ahead', 'Point at a dot, or tap it once, to see how far the car would need to stop.'];
  if (x > 2 && change[0] < 0) {
    return ['Brake early', 'You lose only one square of speed a move. Land short of the black square to slow down.'];
  }
  if (speed[1] > 0 && x >= -1) {
    return [
      'Steer',
      'Land to one side of the black square to turn. A red cross is off the track: nine of them is a crash.',
    ];
  }
  return x < 0
    ? ['Power out', 'The road is clear to the flag. In a race you may pass over a rival, but not land on one.']
    : ['Build speed', 'Each move can be one square longer than the last. Keep an eye on that bend.'];
}

function advise(practice: Practice): Advice {
  const race = raceOf(practice);
  const { status, onTrack } = race.cars[PLAYER]!;
  if (status === 'finished') return { title: 'Over the line', text: 'That is the whole game.' };
  if (!onTrack) {
    const points = startPoints(race, PLAYER);
    const text = 'Choose a dot on the start line. The finish is round the bend.';
    return { title: 'Pick a start point', text, hint: hintFor(points[points.length >> 1]!) };
  }
  const best = status === 'running' ? bestLanding(race) : undefined;
  if (!best) {
    const text = 'At this speed no move saves the car. Everyone does it once. Take it back, and brake sooner.';
    return status === 'out' && race.cars[PLAYER]!.warned
      ? { title: 'Going nowhere', text: 'A car that makes no progress is retired. Follow the arrows.', backTo: 0 }
      : { title: status === 'out' ? 'Crash!' : 'Too fast!', text, backTo: lastSafe(practice) };
  }
  const [title, text] = tip(race, lineOf(practice.log).length - 1, best);
  return { title, text, hint: hintFor(best) };
}

export const vectorLesson: Lesson = {
  outing: (player) =>
    soloOuting(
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
  farewell({ log }) {
    const moves = counted(lineOf(log).length - 1, 'move');
    return `You took ${moves}, and par is ${solve(log.race.track).moves}. Keep your speed, change it by one, brake early: that is all of Vector.`;
  },
};
