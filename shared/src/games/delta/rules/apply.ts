import { progressed, runningCars, withCar } from '../../../engine/race';
import type { DeltaEvent, DeltaRace, PendingOffer, Place } from '../state';

/** The race with a car in a new place and gear. Written out field by field, since every move comes through here. */
function moved(race: DeltaRace, car: number, to: Place, gear: number): DeltaRace {
  const before = race.cars[car]!;
  const { gates, toGo, status, furthest, stalled, warned } = progressed(race, before, to);
  const { at, heading } = to;
  const after = { gates, toGo, status, furthest, stalled, warned, at, heading, gear, damage: before.damage };
  const arrivals = status === before.status ? race.arrivals : [...race.arrivals, car];
  return { ...race, cars: race.cars.with(car, after), arrivals };
}

/** A car's oldest offer is the one that it answers. */
function answered(race: DeltaRace, car: number): DeltaRace {
  const index = race.offers.findIndex((offer) => offer.car === car);
  return index < 0 ? race : { ...race, offers: race.offers.toSpliced(index, 1) };
}

const offering = (race: DeltaRace, offer: PendingOffer): DeltaRace => ({ ...race, offers: [...race.offers, offer] });

export function applyDelta(race: DeltaRace, event: DeltaEvent): DeltaRace {
  switch (event.type) {
    case 'lined':
      return event.places.reduce((now, place, car) => moved(now, car, place, event.gear), {
        ...race,
        slots: event.slots,
      });
    case 'turn': {
      const stopped = runningCars(race).filter((car) => race.cars[car]!.gear === 0);
      return {
        ...race,
        cars: race.cars.map((car) => (car.status === 'running' ? { ...car, stalled: car.stalled + 1 } : car)),
        turn: race.turn + 1,
        phase: 0,
        geared: event.geared,
        order: [],
        offers: stopped.map((car) => ({ kind: 'pivot', car })),
      };
    }
    case 'geared':
      return event.shifts.reduce((now: DeltaRace, { car, gear }) => withCar(now, car, { gear }), {
        ...race,
        geared: true,
      });
    case 'phase':
      return { ...race, phase: race.phase + 1, order: event.order, named: null };
    case 'named':
      return { ...race, named: event.car };
    case 'drove': {
      const { car, to } = event;
      const after = moved(race, car, to, event.stop === 'edge' ? 0 : race.cars[car]!.gear);
      if (event.template === 'boost') return answered(after, car);
      return { ...after, order: race.order.filter((waiting) => waiting !== car), named: null, shaken: [] };
    }
    case 'rammed': {
      const shove = (now: DeltaRace, push: Place & { readonly car: number }): DeltaRace =>
        moved(now, push.car, push, push.car === event.struck ? event.gear : now.cars[push.car]!.gear);
      // The front of a chain of cars reaches the line first, and a shunted car is in front of its rammer.
      const after = event.pushes.reduceRight(shove, race);
      if (event.how !== 'shunted' || !after.arrivals.includes(event.car)) return after;
      return { ...after, arrivals: [...after.arrivals.filter((car) => car !== event.car), event.car] };
    }
    case 'spun': {
      const { car, gear } = event;
      const after = { ...moved(race, car, event.to, gear), shaken: [...race.shaken, car] };
      return gear > 0 ? offering(after, { kind: 'stop', car }) : after;
    }
    case 'offered':
      return offering(race, { kind: 'bonus', car: event.car, bonuses: event.bonuses });
    case 'turned':
      return answered(moved(race, event.car, event.to, event.gear), event.car);
    case 'stopped':
      return answered(withCar(race, event.car, { gear: 0 }), event.car);
    case 'revved':
    case 'declined':
      return answered(race, event.car);
    case 'damaged': {
      const damage = { ...race.cars[event.car]!.damage };
      for (const token of event.tokens) damage[token]++;
      return withCar(race, event.car, { damage });
    }
    case 'wrecked':
      return withCar(race, event.car, { status: 'out', gear: 0 });
  }
}
