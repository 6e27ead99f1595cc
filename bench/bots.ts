import { chooseFor, precomputeTrack } from '@hairpin/shared/bots/choose';
import { BOT_LEVELS } from '@hairpin/shared/bots/roster/levels';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import { setupFor, TestRace } from '@hairpin/shared/games/testing/test-race';
import { hallsMap, mazeMap, openMap, windingMap } from '@hairpin/shared/solver/testing/maps';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { compileTrack } from '@hairpin/shared/track/compile/compile';
import { fieldSize, type Track } from '@hairpin/shared/track/track';
import { median } from './figures';

// Usage: npx tsx bench/bots.ts [vector|delta]. How long bots take, by the clock, to study a track and to choose.
const game = process.argv[2] === 'delta' ? 'delta' : 'vector';
const MOST_DECISIONS = 1000;

function clocked<T>(work: () => T): [result: T, ms: number] {
  const began = performance.now();
  return [work(), performance.now() - began];
}

/** A circuit with seven petals. */
function flower(radius: number): Track {
  const points = Array.from({ length: 140 }, (_, i) => {
    const angle = (Math.PI * i) / 70;
    const reach = radius * (1 + Math.sin(7 * angle) / 4);
    return [reach * Math.cos(angle), reach * Math.sin(angle)] as const;
  });
  const shape = { kind: 'line', points, width: 5.5, closed: true, smooth: true } as const;
  return compileTrack({ format: 'hairpin-track', version: 1, name: 'Flower', shape });
}

const tracks: Record<string, () => Track> = {
  'the default track': () => builtInTrack(BUILT_IN[0]!.id)!,
  'a circuit of 2,000 squares': () => flower(200),
  'a circuit of 2,900 squares': () => flower(290),
  'winding, 276 x 132': () => windingMap('bench', 276, 132, 26),
  'halls, 999 x 1,000': () => hallsMap(10, 100, 1000),
  'open, 1,000 x 1,000': () => openMap(1000),
  'maze, 1,000 x 1,000': () => mazeMap('bench', 1000, 7),
};

console.table(
  Object.entries(tracks).flatMap(([name, make]) => {
    const track = make();
    if (!track.games.includes(game)) return [];
    const cars = Math.min(BOT_LEVELS.length, fieldSize(track, game));
    const table = TestRace.start(
      setupFor(game, cars, { entrant: () => (game === 'delta' ? stockMachine() : {}) }),
      track,
    );
    const [, studyMs] = clocked(() => precomputeTrack({ ...table.race, laps: track.circuit ? 2 : 1 }));
    const botRandom = new SeededDice('bench');
    const times: number[] = [];
    for (let [prompt] = table.prompts; prompt && times.length < MOST_DECISIONS; [prompt] = table.prompts) {
      const [choice, ms] = clocked(() => chooseFor(table.race, prompt, BOT_LEVELS[prompt.car]!, botRandom));
      times.push(ms);
      table.choose(prompt.car, choice);
    }
    const [usual, slowest] = [median(times), Math.max(...times)].map((ms) => Number(ms.toFixed(2)));
    return { track: name, 'study ms': Math.round(studyMs), 'median decision ms': usual, 'slowest ms': slowest };
  }),
);
