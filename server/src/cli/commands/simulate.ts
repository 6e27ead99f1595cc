import { BOT_LEVELS } from '@hairpin/shared/bots/roster/levels';
import type { BotFigures, Figures, Simulation } from '@hairpin/shared/bots/simulate';
import { RULE_OPTIONS } from '@hairpin/shared/engine/setup';
import { CAR_MODELS, DRIVER_GRADES } from '@hairpin/shared/games/delta/tables/cars';
import { GAMES } from '@hairpin/shared/track/track';
import { Command, Option } from 'commander';
import { listOf, wholeNumber } from './flags';

interface Flags extends Omit<Simulation, 'track'> {
  readonly track: string;
  readonly json?: boolean;
}

const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;

function vectorHabits({ moves, crashes }: BotFigures): string {
  return `${moves.toFixed(1)} moves, ${crashes.toFixed(2)} crashes`;
}

function deltaHabits({ moves, rams, lossesOfControl, edgeHits, wrecks, templateShare }: BotFigures): string {
  const counts = Object.entries({ rams, 'losses of control': lossesOfControl, 'edge hits': edgeHits, wrecks });
  const shares = Object.entries(templateShare).map(([template, share]) => `${template} ${percent(share)}`);
  const mishaps = counts.map(([what, mean]) => `${mean.toFixed(2)} ${what}`);
  return `${moves.toFixed(1)} templates, ${mishaps.join(', ')}\n      ${shares.join(', ')}`;
}

function report({ game, track, bots }: Simulation, figures: Figures): string {
  const { races, finished, meanTurns, winsByBot, winsBySlot, byBot } = figures;
  const [turns, habits] = game === 'vector' ? ['rounds', vectorHabits] : ['turns', deltaHabits];
  const won = (wins: number): string => percent(wins / races).padStart(6);
  return [
    `${track.name}: ${finished} of ${races} races had a winner, and a race took ${meanTurns.toFixed(1)} ${turns}.`,
    'Wins by bot, with its means for a race:',
    ...bots.map((level, car) => `  ${level.padEnd(8)} ${won(winsByBot[car]!)}  ${habits(byBot[car]!)}`),
    'Wins by slot:',
    ...winsBySlot.map((wins, slot) => `  ${slot + 1} ${won(wins)}`),
  ].join('\n');
}

export const simulateCommand = new Command('simulate')
  .description('Race bots against each other, with no server.')
  .addOption(new Option('--game <game>', 'the game to play').choices(GAMES).makeOptionMandatory())
  .requiredOption('--track <track>', 'a built-in track, or any file that "import" reads')
  .requiredOption('--bots <a,b,..>', `a level for each car: ${BOT_LEVELS.join(', ')}`, listOf(BOT_LEVELS))
  .option('--races <n>', 'how many races', wholeNumber(1, 1_000_000), 100)
  .option('--seed <text>', 'the same seed gives the same races', 'hairpin')
  .option('--laps <n>', 'laps of a circuit', wholeNumber(1, 99), 1)
  .option('--rules <x,y>', `rules to switch on: ${RULE_OPTIONS.join(', ')}`, listOf(RULE_OPTIONS))
  .option('--cars <a,b,..>', `Delta cars, in the order of --bots: ${CAR_MODELS.join(', ')}`, listOf(CAR_MODELS))
  .option('--drivers <a,b,..>', `Delta drivers, likewise: ${DRIVER_GRADES.join(', ')}`, listOf(DRIVER_GRADES))
  .option('--json', 'print one JSON object')
  .action(async ({ json, ...flags }: Flags) => {
    const [{ loadTrack }, { simulate }] = await Promise.all([
      import('./track-argument'),
      import('@hairpin/shared/bots/simulate'),
    ]);
    const simulation = { ...flags, track: await loadTrack(flags.track) };
    const show = (text: string): void => {
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
    };
    const figures = simulate(simulation, (done) => show(`Race ${done} of ${flags.races}`));
    show('');
    console.log(json ? JSON.stringify(figures) : report(simulation, figures));
  });
