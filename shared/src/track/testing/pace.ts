import { chooseFor } from '../../bots/choose';
import { SeededDice } from '../../dice/seeded';
import { followPlan } from '../../engine/follow-plan';
import { defaultOrders, type PlannedMove } from '../../engine/planning';
import { stockMachine } from '../../games/delta/tables/cars';
import { gameOf } from '../../games/play';
import { setupFor, TestRace } from '../../games/testing/test-race';
import { SECONDS_A_DECISION } from '../query/minutes';
import type { GameId, Track } from '../track';

/**
 * The minutes that four people take over a race, until the last is home. They drive as `normal` bots do, keep the
 * default standing answers, and decide one after another, except for gears.
 * With `plans`, each thinks out their next move while the others play, and thinks again if the plan is dropped.
 */
export function minutesOfRace(track: Track, game: GameId, seed: string, plans: boolean): number {
  const setup = setupFor(game, 4, { entrant: () => (game === 'delta' ? stockMachine() : {}) });
  const run = TestRace.start(setup, track, new SeededDice(seed));
  const botRandom = new SeededDice(`bots:${seed}`);
  const { planning } = gameOf(setup);
  const orders = defaultOrders(planning.orders);
  const thoughts = new Map<number, { move: PlannedMove; ready: number }>();
  let now = 0;
  while (run.prompts.length > 0) {
    const { race } = run;
    const prompt = run.prompts[0]!;
    for (const car of plans ? race.cars.keys() : []) {
      const ahead = car !== prompt.car && !thoughts.has(car) && planning.ahead(race, car, []);
      if (!ahead) continue;
      const move = {
        choice: chooseFor(ahead.race, ahead.prompt, 'normal', botRandom),
        from: planning.stance(race, car),
      };
      thoughts.set(car, { move, ready: now + SECONDS_A_DECISION });
    }
    const thought = thoughts.get(prompt.car);
    const outcome = thought && followPlan(gameOf(race), race, prompt, [thought.move]);
    const planned = outcome && 'choice' in outcome ? outcome.choice : undefined;
    const ordered = planning.byOrder(race, prompt, orders);
    if (thought && planned) now = Math.max(now, thought.ready);
    else if (!ordered && run.prompts.length === 1) now += SECONDS_A_DECISION;
    thoughts.delete(prompt.car);
    run.choose(prompt.car, planned ?? ordered ?? chooseFor(race, prompt, 'normal', botRandom));
  }
  return now / 60;
}
