import type { DeltaEvent, DeltaRace } from '@hairpin/shared/games/delta/state';
import { apply } from '@hairpin/shared/games/play';
import type { RaceEvent } from '@hairpin/shared/games/types';
import { distance } from '@hairpin/shared/geometry/point';
import { colourOf } from '../scene/colours';
import { between, easeInOut, easeOut, progress, towards } from '../scene/motion';
import type { BoardSprite, EventAnimation } from '../scene/scene';
import { type CarOverride, carSprites } from './car-sprites';
import { impact, smoke } from './effects';
import { angleOf, onCar, type Placement, placementOf, sliding, steering } from './placement';
import { templateCard } from './templates';
import { wreckAnimation, wreckCloseUp } from './wreck';

type EventOf<T extends DeltaEvent['type']> = Extract<DeltaEvent, { type: T }>;

/** The page shows the dice, and the car waits for them to land. */
const DICE_MS = 500;
const MOVE_MS = 320;
const IMPACT_MS = 260;

export const driveMotion =
  (race: DeltaRace, { car, via, to }: EventOf<'drove'>) =>
  (t: number): Placement =>
    steering(placementOf(race.cars[car]!), via, placementOf(to), t);

/** A spin goes right round before it settles; a drift or a skid takes the short way. */
export function turnMotion(race: DeltaRace, event: EventOf<'spun' | 'turned'>): (t: number) => Placement {
  const spins = event.type === 'spun' && event.test.result !== 'success';
  const turn = spins ? angleOf(event.by + 8) : undefined;
  const from = placementOf(race.cars[event.car]!);
  return (t) => {
    const { at, angle } = sliding(from, placementOf(event.to), t, turn);
    // It slews off its spot and back, which is what makes loops of its skid marks.
    return { at: spins ? towards(at, from.angle + t * 2 - 1, 26 * Math.sin(t * Math.PI)) : at, angle };
  };
}

/**
 * Where this move's rams will leave the cars that they push. The log has the rams after the drive, but on the board
 * cars are knocked aside as the rammer reaches them.
 */
function pushesIn(events: readonly RaceEvent[]): Map<number, Placement> {
  const pushed = new Map<number, Placement>();
  for (const [i, event] of events.entries()) {
    if (i > 0 && event.type === 'drove') break;
    if (event.type === 'rammed') for (const push of event.pushes) pushed.set(push.car, placementOf(push));
  }
  return pushed;
}

function drive(
  before: DeltaRace,
  after: DeltaRace,
  event: EventOf<'drove'>,
  pushed: Map<number, Placement>,
): EventAnimation {
  const { car, template, side, stop } = event;
  const motion = driveMotion(before, event);
  const wait = event.test ? DICE_MS : 0;
  const ms = wait + MOVE_MS + (stop || pushed.size > 0 ? IMPACT_MS : 0);
  const from = motion(0);
  const knocks = [...pushed].map(([other, to]) => {
    const was = placementOf(before.cars[other]!);
    const reached = [0.1, 0.25, 0.4, 0.55, 0.7].find((t) => distance(motion(easeInOut(t)).at, was.at) < 75) ?? 0.8;
    return { other, was, to, start: wait + reached * MOVE_MS, at: between(motion(easeInOut(reached)).at, was.at, 0.5) };
  });
  const sprites = (t: number): BoardSprite[] => {
    const now = t * ms;
    const go = progress(now, wait, wait + MOVE_MS);
    const beyond = stop ? progress(now, wait + MOVE_MS, ms) : 0;
    // A car that hits something, or finishes, is still at full speed when it does.
    const placement = motion(stop ? go * go : easeInOut(go));
    const overrun = stop === 'finish' ? 110 * easeOut(beyond) : -7 * Math.sin(beyond * Math.PI);
    const overrides = new Map<number, CarOverride>();
    overrides.set(car, { ...placement, at: onCar(placement, [overrun, 0]), alpha: stop === 'finish' ? 1 - beyond : 1 });
    for (const { other, was, to, start } of knocks)
      overrides.set(other, sliding(was, to, easeOut(progress(now, start, start + IMPACT_MS))));
    const smoking = template === 'boost' || template === 'brake';
    return [
      {
        ...from,
        art: templateCard(template, side),
        alpha: Math.min(progress(now, 0, 50), 1 - progress(now, ms - 90, ms)),
      },
      ...(smoking
        ? smoke((born) => onCar(motion(easeInOut(born)), [-42, 0]), go, template === 'boost' ? '#ffa53d' : undefined)
        : []),
      ...carSprites(before, after, go, overrides),
      ...knocks.flatMap(({ at, start }) => impact(at, progress(now, start, ms))),
      ...(stop === 'edge' ? impact(onCar(placement, [36, 0]), beyond) : []),
    ];
  };
  return { events: 1, ms, car, sprites };
}

/** The animation of the first of these events, if it has one. */
export function animateDelta(before: DeltaRace, events: readonly RaceEvent[]): EventAnimation | undefined {
  const event = events[0]!;
  const after = apply(before, event) as DeltaRace;
  const pushed = event.type === 'lined' || event.type === 'geared' ? new Map<number, Placement>() : pushesIn(events);
  const animation = (ms: number, sprites: EventAnimation['sprites']): EventAnimation => ({
    events: 1,
    ms,
    sprites,
    ...('car' in event && { car: event.car }),
  });
  const cars = (t: number, ...overrides: [number, CarOverride][]): BoardSprite[] =>
    carSprites(before, after, t, new Map([...pushed, ...overrides]));

  switch (event.type) {
    case 'lined':
      return animation(600, (t) => {
        const overrides = after.cars.map((state, car): [number, CarOverride] => {
          const down = easeOut(progress(t, event.slots[car]! * 0.06, event.slots[car]! * 0.06 + 0.5));
          return [car, { ...placementOf(state), lift: 1 - down, alpha: down }];
        });
        return carSprites(after, after, 0, new Map(overrides));
      });
    case 'geared': {
      const wait = event.shifts.some(({ test }) => test) ? DICE_MS : 0;
      return animation(wait + MOVE_MS, (t) => cars(progress(t * (wait + MOVE_MS), wait, wait + MOVE_MS)));
    }
    case 'drove':
      return drive(before, after, event, pushed);
    case 'rammed':
    case 'revved':
      return animation(DICE_MS, cars);
    case 'spun':
    case 'turned': {
      const motion = turnMotion(before, event);
      const [wait, turning] = event.type === 'spun' ? [DICE_MS, 650] : [0, MOVE_MS];
      const slides = event.type === 'spun' || event.how !== 'pivot';
      return animation(wait + turning, (t) => {
        const go = progress(t * (wait + turning), wait, wait + turning);
        const tyres = slides ? smoke((born) => onCar(motion(easeOut(born)), [-32, 0]), go, undefined, 1.2, 12) : [];
        return [...tyres, ...cars(go, [event.car, motion(easeOut(go))])];
      });
    }
    case 'stopped':
      return animation(200, cars);
    case 'damaged':
      return animation(DICE_MS, (t) => {
        const placement = pushed.get(event.car) ?? placementOf(before.cars[event.car]!);
        const flips = event.cause === 'flip';
        const jolt = Math.sin(t * Math.PI);
        const angle = placement.angle + (flips ? easeOut(t) * 2 * Math.PI : Math.sin(t * 30) * 0.1 * jolt);
        const chips = impact(placement.at, progress(t, 0.35, 1), 0.7, colourOf(before.entrants[event.car]!.colour));
        return [...cars(t, [event.car, { ...placement, angle, lift: jolt * (flips ? 1 : 0.12) }]), ...chips];
      });
    case 'wrecked': {
      const wreck = wreckAnimation(before, event.car);
      pushed.delete(event.car);
      // The car stands for a moment, while the camera gets there.
      const sprites = (t: number): BoardSprite[] =>
        t < 0.15
          ? carSprites(before, before, 0, pushed)
          : [...carSprites(after, after, 0, pushed), ...wreck(progress(t, 0.15, 0.9))];
      return { ...animation(2000, sprites), closeUp: wreckCloseUp(before, event.car) };
    }
    default:
      return undefined;
  }
}
