import { tell } from '../../commentary/race-log';
import { SeededDice } from '../../dice/seeded';
import { decide, positionOf } from '../../engine/play';
import { apply, gameOf, openRace, runnerFor } from '../play';

const MOST_STEPS = 20_000;

/** Through JSON and back. The track is shared, since building a copy's road grid after every event would take minutes. */
function restored({ track, ...race }) {
  return { ...JSON.parse(JSON.stringify(race)), track };
}

function insist(holds, what) {
  if (!holds) throw new Error(`Expected that ${what}`);
}

const saveOf = ({ track: _, ...race }) => JSON.stringify(race);

export const anyChoice = (_race, prompt, botRandom) => prompt.choices[botRandom.roll(prompt.choices.length) - 1].id;

/**
 * Plays a seeded race to its end, and checks what is true of both games: somebody always has a legal choice, the race
 * ends, and a twin that is saved and restored after every event decides and ends up just the same.
 * `pick(race, prompt, botRandom)` gives a choice's id, and `check(race, events)` sees the race after each step.
 */
export function playChecked(setup, track, seed, { pick = anyChoice, check = () => {} } = {}) {
  const [dice, twinDice, botRandom] = [seed, seed, `bots ${seed}`].map((text) => new SeededDice(text));
  const { rules } = gameOf(setup);
  const runner = runnerFor(openRace(setup, track), dice);
  let twin = restored(runner.race);
  let twinSecrets = {};
  let intent = { type: 'start' };
  for (let step = 0; step < MOST_STEPS; step++) {
    const decision = runner.play(intent);
    insist(decision.ok, `an offered choice is accepted, but: ${decision.reason}`);
    const saved = JSON.stringify(decision.events);
    const twinDecision = decide(rules, positionOf(rules, twin, twinSecrets), intent, twinDice);
    twinSecrets = twinDecision.secrets;
    insist(JSON.stringify(twinDecision.events) === saved, 'the twin decides the same');
    for (const event of JSON.parse(saved)) {
      insist(!/undefined|NaN/.test(tell(twin, event) ?? ''), `a "${event.type}" event is told in words`);
      twin = restored(apply(twin, event));
    }
    const { race } = runner;
    insist(saveOf(twin) === saveOf(race), 'the twin is in the same state');
    check(race, decision.events);

    const open = runner.prompts;
    if (race.ended) {
      expect(twin).toEqual(race);
      expect(race.cars.filter(({ status }) => status === 'running')).toEqual([]);
      expect(race.placed.toSorted()).toEqual(
        [...race.cars.keys()].filter((car) => race.cars[car].status === 'finished'),
      );
      return race;
    }
    insist(open.length > 0, 'somebody has a choice');
    const prompt = open[botRandom.roll(open.length) - 1];
    insist(new Set(prompt.choices.map(({ id }) => id)).size === prompt.choices.length, 'choices have their own ids');
    // Now and then somebody leaves, whether or not it is their move.
    const leaver = botRandom.fraction() < 0.002 ? race.cars.findIndex(({ status }) => status === 'running') : -1;
    intent =
      leaver >= 0
        ? { type: 'retire', car: leaver }
        : { type: 'choose', car: prompt.car, serial: race.serial, choice: pick(race, prompt, botRandom) };
  }
  throw new Error('Expected that the race ends');
}
