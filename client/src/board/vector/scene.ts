import type { VectorCar, VectorRace } from '@hairpin/shared/games/vector/state';
import { distance, inMillimetres, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import { roadOf } from '@hairpin/shared/track/query/road';
import { roadAhead } from '../art/route';
import { boundingBox } from '../scene/box';
import { bearing, between, clamp, easeInOut, easeOut, progress, towards, turnBetween } from '../scene/motion';
import type { BoardSprite, EventAnimation, GameScene } from '../scene/scene';
import { vectorChoices } from './choices';
import { badge, crashMark, doodledCar, scribble, trail, WET_INK, wetInk } from './doodles';
import { inksOf } from './inks';
import { graphPaper } from './paper';

const MOVE_MS = 300;
const CRASH_MS = 900;
/** Cars stay big enough for their numbers to be read, however far off the camera is. */
const MIN_SCALE = 0.42;

const pace = ({ speed }: VectorCar): number => Math.hypot(...speed);

/** A car at rest faces along the road. */
function facing(race: VectorRace, at: Point, speed: Point): number {
  return speed[0] || speed[1]
    ? bearing([0, 0], speed)
    : roadAhead(race.track, inMillimetres(at), undefined, 1)[0]!.angle;
}

const anglesOf: (race: VectorRace) => number[] = memo((race) =>
  race.cars.map(({ at, speed }) => facing(race, at, speed)),
);

function carAt(race: VectorRace, car: number, at: Point, angle: number, size = 1, alpha = 1): BoardSprite[] {
  const { colour, number } = race.entrants[car]!;
  const common = { at, size, alpha, minScale: MIN_SCALE };
  return [
    { ...common, art: doodledCar(colour), angle },
    { ...common, art: badge(colour, number) },
  ];
}

function parked(race: VectorRace, except: readonly number[] = []): BoardSprite[] {
  return race.cars.flatMap(({ at, onTrack, status }, car) =>
    onTrack && status !== 'out' && !except.includes(car)
      ? carAt(race, car, inMillimetres(at), anglesOf(race)[car]!, 1, status === 'finished' ? 0.6 : 1)
      : [],
  );
}

function driving(race: VectorRace, car: number, to: Point, t: number, spin = 0): BoardSprite[] {
  const from = inMillimetres(race.cars[car]!.at);
  const at = between(from, to, t);
  const was = anglesOf(race)[car]!;
  const angle = distance(from, to) > 0 ? bearing(from, to) : was;
  return [
    { art: wetInk(race.entrants[car]!.colour), at: from, angle, stretch: [distance(from, at) / WET_INK, 1] },
    ...carAt(race, car, at, was + turnBetween(was, angle) * progress(t, 0, 0.3) + spin),
  ];
}

/** A crashed car carries straight on, to a little beyond the edge. */
function crashSite(race: VectorRace, car: number): Point {
  const { at, speed } = race.cars[car]!;
  const from = inMillimetres(at);
  const to = inMillimetres([at[0] + speed[0], at[1] + speed[1]]);
  const exit = Math.min(1, roadOf(race.track).exit(...from, ...to));
  return towards(between(from, to, exit), bearing(from, to), 0.9 * SQUARE);
}

function crash(race: VectorRace, car: number): EventAnimation {
  const site = crashSite(race, car);
  const sprites = (t: number): BoardSprite[] => {
    const bang = progress(t, 0.4, 1);
    const skid = driving(race, car, site, progress(t, 0, 0.4), easeOut(progress(t, 0.25, 1)) * 7);
    return [
      ...parked(race, [car]),
      ...skid.map((sprite, i) => (i === 0 ? sprite : { ...sprite, alpha: 1 - bang })),
      { art: scribble(race.entrants[car]!.colour), at: site, size: easeOut(bang), angle: easeOut(bang) * 4 - 4 },
    ];
  };
  return { events: 1, ms: CRASH_MS, car, sprites };
}

export const vectorScene: GameScene<VectorRace> = {
  unit: SQUARE,
  backdrop: (dark) => inksOf({ dark }).outside,
  ground: graphPaper,
  sprites: (race) => parked(race),
  choices: vectorChoices,

  marks(race, event) {
    if (!('car' in event)) return [];
    const { colour } = race.entrants[event.car]!;
    const from = inMillimetres(race.cars[event.car]!.at);
    if (event.type === 'crashed') return [crashMark(colour, from, crashSite(race, event.car))];
    if (event.type === 'moved') return [trail(colour, from, inMillimetres(event.to))];
    if (event.type !== 'started' && event.type !== 'restarted') return [];
    return [trail(colour, inMillimetres(event.at), inMillimetres(event.at))];
  },

  animate(race, events) {
    const event = events[0]!;
    if (event.type === 'crashed') return crash(race, event.car);
    if (event.type === 'started' || event.type === 'restarted') {
      const { car, at } = event;
      const angle = facing(race, at, [0, 0]);
      const sprites = (t: number): BoardSprite[] => [
        ...parked(race, [car]),
        ...carAt(race, car, inMillimetres(at), angle, 1.7 - 0.7 * easeOut(t), easeOut(t)),
      ];
      return { events: 1, ms: 220, car, sprites };
    }
    if (event.type !== 'moved') return undefined;
    // Ghost cars' moves come in a row, and are shown together.
    const end = events.findIndex(({ type }) => type !== 'moved');
    const moves = events.slice(0, end < 0 ? undefined : end).filter((move) => move.type === 'moved');
    const together = race.options.includes('ghost-cars') ? moves : [event];
    const cars = together.map(({ car }) => car);
    const sprites = (t: number): BoardSprite[] => [
      ...parked(race, cars),
      ...together.flatMap(({ car, to }) => driving(race, car, inMillimetres(to), easeInOut(t))),
    ];
    return { events: together.length, ms: MOVE_MS, car: event.car, sprites };
  },

  cameraTarget(race, index) {
    const car = race.cars[index]!;
    const { at, speed } = car;
    const started = car.onTrack || car.backIn > 0;
    const next: Point = car.status === 'running' ? [at[0] + speed[0], at[1] + speed[1]] : at;
    const points = (started ? [at, next] : race.track.startRows[0]!.slice(0, 24)).map(inMillimetres);
    // It should see as far as it would take to stop.
    const squares = Math.round(clamp((pace(car) * (pace(car) + 3)) / 2, 9, 36));
    const ahead = roadAhead(race.track, points[0]!, pace(car) > 0 ? bearing([0, 0], speed) : undefined, squares);
    return {
      required: boundingBox(points, 1.7 * SQUARE),
      preferred: boundingBox(
        ahead.map((waypoint) => waypoint.at),
        3 * SQUARE,
      ),
      minScale: 20 / SQUARE,
      maxScale: 32 / SQUARE,
    };
  },
};
