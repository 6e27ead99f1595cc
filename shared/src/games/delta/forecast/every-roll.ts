import type { TestDice } from '../rules/dice';
import type { RollInstruction } from '../rules/instructions';
import { merged } from './chances';

interface Rolled {
  readonly rolled: unknown;
  readonly chance: number;
}

/**
 * One roll for each result key, with its chance. The dice count through their faces like an odometer, the last fastest.
 */
export function everyRoll(dice: RollInstruction): Rolled[] {
  const all: Rolled[] = [];
  const wheels: { face: number; readonly sides: number; readonly split: number | undefined }[] = [];
  let [next, chance] = [0, 1];
  const counting: TestDice = {
    roll(sides, split) {
      // A die with a split shows only its lowest face and its highest, each for all that are like it.
      wheels[next] ??= { face: 1, sides, split };
      const { face } = wheels[next++]!;
      chance *= (split === undefined ? 1 : face === 1 ? split : sides - split) / sides;
      return face;
    },
  };
  do {
    [next, chance] = [0, 1];
    const rolled = dice.roll(counting);
    all.push({ rolled, chance });
    while (wheels.length > 0 && wheels.at(-1)!.face === wheels.at(-1)!.sides) wheels.pop();
    const wheel = wheels.at(-1);
    if (wheel) wheel.face = wheel.split === undefined ? wheel.face + 1 : wheel.sides;
  } while (wheels.length > 0);
  return merged(all, ({ rolled }) => dice.resultKey(rolled));
}
