import { runningCars } from '../../../engine/race';
import type { Heading } from '../../../geometry/point';
import { drive } from '../../../track/query/drive';
import type { DeltaRace, Push } from '../state';
import { placeOf } from './places';
import { bodyOf, contact, overlap, stepped } from './shapes';

export interface Shove {
  readonly rammer: number;
  readonly struck: number;
  /** The struck car's heading once it is hit. */
  readonly heading: Heading;
  readonly towards: Heading;
  readonly steps: number;
  /** Cars that this move has yet to strike, which may still be under the rammer. */
  readonly waiting: readonly number[];
}

/** How many steps each car in the way is carried, the struck car first. */
function chain(race: DeltaRace, { rammer, struck, heading, towards, steps }: Shove): Map<number, number> {
  const others = runningCars(race).filter((car) => car !== rammer && car !== struck);
  const carried = new Map([[struck, steps]]);
  const carry = (pusher: number, far: number, behind: readonly number[]): void => {
    const { at } = race.cars[pusher]!;
    const body = bodyOf(pusher === struck ? { at, heading } : race.cars[pusher]!);
    for (const car of others) {
      const span = behind.includes(car) ? undefined : contact(body, towards, bodyOf(race.cars[car]!));
      if (!span || span[0] + span[1] <= 0) continue;
      const onward = Math.ceil(far - span[0]);
      if (onward <= (carried.get(car) ?? 0)) continue;
      carried.set(car, onward);
      carry(car, onward, [...behind, car]);
    }
  };
  carry(struck, steps, []);
  return carried;
}

/** Slides the struck car and all in its way. Undefined if that would put one off the road, or leave it no room. */
export function pushes(race: DeltaRace, shove: Shove): Push[] | undefined {
  const slid: Push[] = [];
  for (const [car, steps] of chain(race, shove)) {
    const before = race.cars[car]!;
    const at = stepped(before.at, shove.towards, steps);
    const { gates, exitAt } = drive(race, before.gates, before.at, at);
    if (exitAt <= 1) return undefined;
    const heading = car === shove.struck ? shove.heading : before.heading;
    slid.push({ car, ...placeOf(race, { at, heading, gates }) });
  }
  const bodies = runningCars(race).map((car) => ({
    car,
    body: bodyOf(slid.find((push) => push.car === car) ?? race.cars[car]!),
  }));
  const jammed = slid.some((push) => {
    const mine = bodyOf(push);
    const excused = shove.waiting.includes(push.car) ? shove.rammer : push.car;
    return bodies.some(({ car, body }) => car !== push.car && car !== excused && overlap(mine, body));
  });
  return jammed ? undefined : slid;
}
