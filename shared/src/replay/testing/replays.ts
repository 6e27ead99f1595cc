import { playOut } from '../../bots/play-out';
import type { BotLevel } from '../../bots/roster/levels';
import { hashText, mixSeed, SeededDice } from '../../dice/seeded';
import { stockMachine } from '../../games/delta/tables/cars';
import { type Choices, setupFor, TestRace } from '../../games/testing/test-race';
import type { RaceSetup, Step } from '../../games/types';
import type { Replay } from '../../protocol/replay';
import { BUILT_IN, builtInTrack } from '../../track/catalogue/built-in';
import type { GameId, Track } from '../../track/track';

const SALTS = ['pepper', 'mustard'];

export const usualTrack = () => builtInTrack(BUILT_IN[0]!.id)!;

export const setupOf = (game: GameId, cars: number, more: Choices = {}) =>
  setupFor(game, cars, { entrant: () => (game === 'delta' ? stockMachine() : {}), ...more });

/** As JSON leaves it, so that a test can tamper with it. */
function replayOf(setup: RaceSetup, track: Track, secret: string, steps: readonly Step[]): Replay {
  const dice = { seedHash: hashText(secret), secret, salts: SALTS };
  return JSON.parse(JSON.stringify({ format: 'hairpin-replay', version: 1, setup, track, dice, steps }));
}

/** The replay of whatever `play` does in the race. */
export function record(setup: RaceSetup, secret: string, play: (run: TestRace) => void, track = usualTrack()) {
  const run = TestRace.start(setup, track, new SeededDice(mixSeed(secret, SALTS)));
  play(run);
  return replayOf(setup, track, secret, run.steps);
}

/** Random legal choices, in any order, with a retirement now and then. Abandoned if it runs to `most` steps. */
export const scramble = (setup: RaceSetup, secret: string, most = 150) =>
  record(setup, secret, (run) => {
    const botRandom = new SeededDice(`whim ${secret}`);
    const any = <T>(list: readonly T[]): T => list[botRandom.roll(list.length) - 1]!;
    while (!run.race.ended && run.steps.length < most) {
      const { car, choices } = any(run.prompts);
      if (botRandom.roll(150) === 1) run.play({ type: 'retire', car });
      else run.choose(car, any<{ readonly id: string }>(choices).id);
    }
    if (!run.race.ended) run.play({ type: 'abandon' });
  });

export const botReplay = (setup: RaceSetup, levels: readonly BotLevel[], secret: string, track = usualTrack()) =>
  replayOf(setup, track, secret, playOut(setup, track, levels, mixSeed(secret, SALTS)).steps);
