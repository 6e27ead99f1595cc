import type { DeltaEvent, DeltaRace } from '@hairpin/shared/games/delta/state';
import { apply } from '@hairpin/shared/games/play';
import type { RaceEvent } from '@hairpin/shared/games/types';
import { distance } from '@hairpin/shared/geometry/point';
import { colourOf } from '../scene/colours';
import { between, easeInOut, easeOut, phase, towards } from '../scene/motion';
import type { Act, Figure } from '../scene/scene';
import { templateCard } from './cards';
import { impact, smoke } from './effects';
import { field, type Toy } from './field';
import { angleOf, onCar, type Stance, sliding, stanceOf, steering } from './poses';
import { wrecking, wreckSight } from './wreck';

type EventOf<T extends DeltaEvent['type']> = Extract<DeltaEvent, { type: T }>;

/** The page shows the dice, and the car waits for them to land. */
const DICE_MS = 500;
const MOVE_MS = 320;
const IMPACT_MS = 260;

export const driveOf =
  (race: DeltaRace, { car, via, to }: EventOf<'drove'>) =>
  (t: number): Stance =>
    steering(stanceOf(race.cars[car]!), via, stanceOf(to), t);

/** A spin goes right round before it settles; a drift or a skid takes the short way. */
export function turnOf(race: DeltaRace, event: EventOf<'spun' | 'turned'>): (t: number) => Stance {
  const spins = event.type === 'spun' && event.test.result !== 'success';
  const turn = spins ? angleOf(event.by + 8) : undefined;
  const from = stanceOf(race.cars[event.car]!);
  return (t) => {
    const { at, angle } = sliding(from, stanceOf(event.to), t, turn);
    // It slews off its spot and back, which is what makes loops of its skid marks.
    return { at: spins ? towards(at, from.angle + t * 2 - 1, 26 * Math.sin(t * Math.PI)) : at, angle };
  };
}

/**
 * Where this move's rams will leave the cars that they push. The log has the rams after the drive, but on the table
 * cars are knocked aside as the rammer reaches them.
 */
function pushesIn(events: readonly RaceEvent[]): Map<number, Stance> {
  const pushed = new Map<number, Stance>();
  for (const [i, event] of events.entries()) {
    if (i > 0 && event.type === 'drove') break;
    if (event.type === 'rammed') for (const push of event.pushes) pushed.set(push.car, stanceOf(push));
  }
  return pushed;
}

function drive(before: DeltaRace, after: DeltaRace, event: EventOf<'drove'>, pushed: Map<number, Stance>): Act {
  const { car, template, side, stop } = event;
  const motion = driveOf(before, event);
  const wait = event.test ? DICE_MS : 0;
  const ms = wait + MOVE_MS + (stop || pushed.size > 0 ? IMPACT_MS : 0);
  const from = motion(0);
  const knocks = [...pushed].map(([other, to]) => {
    const was = stanceOf(before.cars[other]!);
    const reached = [0.1, 0.25, 0.4, 0.55, 0.7].find((t) => distance(motion(easeInOut(t)).at, was.at) < 75) ?? 0.8;
    return { other, was, to, start: wait + reached * MOVE_MS, at: between(motion(easeInOut(reached)).at, was.at, 0.5) };
  });
  const figures = (t: number): Figure[] => {
    const now = t * ms;
    const go = phase(now, wait, wait + MOVE_MS);
    const beyond = stop ? phase(now, wait + MOVE_MS, ms) : 0;
    // A car that hits something, or finishes, is still at full speed when it does.
    const stance = motion(stop ? go * go : easeInOut(go));
    const overrun = stop === 'finish' ? 110 * easeOut(beyond) : -7 * Math.sin(beyond * Math.PI);
    const toys = new Map<number, Toy>();
    toys.set(car, { ...stance, at: onCar(stance, [overrun, 0]), alpha: stop === 'finish' ? 1 - beyond : 1 });
    for (const { other, was, to, start } of knocks)
      toys.set(other, sliding(was, to, easeOut(phase(now, start, start + IMPACT_MS))));
    const smoking = template === 'boost' || template === 'brake';
    return [
      { ...from, art: templateCard(template, side), alpha: Math.min(phase(now, 0, 50), 1 - phase(now, ms - 90, ms)) },
      ...(smoking
        ? smoke((born) => onCar(motion(easeInOut(born)), [-42, 0]), go, template === 'boost' ? '#ffa53d' : undefined)
        : []),
      ...field(before, after, go, toys),
      ...knocks.flatMap(({ at, start }) => impact(at, phase(now, start, ms))),
      ...(stop === 'edge' ? impact(onCar(stance, [36, 0]), beyond) : []),
    ];
  };
  return { events: 1, ms, car, figures };
}

/** The animation of the first of these events, if it has one. */
export function deltaAct(before: DeltaRace, events: readonly RaceEvent[]): Act | undefined {
  const event = events[0]!;
  const after = apply(before, event) as DeltaRace;
  const pushed = event.type === 'lined' || event.type === 'geared' ? new Map<number, Stance>() : pushesIn(events);
  const act = (ms: number, figures: Act['figures']): Act => ({
    events: 1,
    ms,
    figures,
    ...('car' in event && { car: event.car }),
  });
  const scene = (t: number, ...toys: [number, Toy][]): Figure[] =>
    field(before, after, t, new Map([...pushed, ...toys]));

  switch (event.type) {
    case 'lined':
      return act(600, (t) => {
        const toys = after.cars.map((state, car): [number, Toy] => {
          const down = easeOut(phase(t, event.slots[car]! * 0.06, event.slots[car]! * 0.06 + 0.5));
          return [car, { ...stanceOf(state), lift: 1 - down, alpha: down }];
        });
        return field(after, after, 0, new Map(toys));
      });
    case 'geared': {
      const wait = event.shifts.some(({ test }) => test) ? DICE_MS : 0;
      return act(wait + MOVE_MS, (t) => scene(phase(t * (wait + MOVE_MS), wait, wait + MOVE_MS)));
    }
    case 'drove':
      return drive(before, after, event, pushed);
    case 'rammed':
    case 'revved':
      return act(DICE_MS, scene);
    case 'spun':
    case 'turned': {
      const motion = turnOf(before, event);
      const [wait, turning] = event.type === 'spun' ? [DICE_MS, 650] : [0, MOVE_MS];
      const slides = event.type === 'spun' || event.how !== 'pivot';
      return act(wait + turning, (t) => {
        const go = phase(t * (wait + turning), wait, wait + turning);
        const tyres = slides ? smoke((born) => onCar(motion(easeOut(born)), [-32, 0]), go, undefined, 1.2, 12) : [];
        return [...tyres, ...scene(go, [event.car, motion(easeOut(go))])];
      });
    }
    case 'stopped':
      return act(200, scene);
    case 'damaged':
      return act(DICE_MS, (t) => {
        const stance = pushed.get(event.car) ?? stanceOf(before.cars[event.car]!);
        const flips = event.cause === 'flip';
        const jolt = Math.sin(t * Math.PI);
        const angle = stance.angle + (flips ? easeOut(t) * 2 * Math.PI : Math.sin(t * 30) * 0.1 * jolt);
        const chips = impact(stance.at, phase(t, 0.35, 1), 0.7, colourOf(before.entrants[event.car]!.colour));
        return [...scene(t, [event.car, { ...stance, angle, lift: jolt * (flips ? 1 : 0.12) }]), ...chips];
      });
    case 'wrecked': {
      const wreck = wrecking(before, event.car);
      pushed.delete(event.car);
      // The car stands for a moment, while the camera gets there.
      const figures = (t: number): Figure[] =>
        t < 0.15
          ? field(before, before, 0, pushed)
          : [...field(after, after, 0, pushed), ...wreck(phase(t, 0.15, 0.9))];
      return { ...act(2000, figures), sight: wreckSight(before, event.car) };
    }
    default:
      return undefined;
  }
}
