import { simulate } from '@hairpin/shared/bots/simulate';
import { solve } from '@hairpin/shared/solver/solve';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { minutesOfRace } from '@hairpin/shared/track/testing/pace';
import { GAMES, type GameId, type Track } from '@hairpin/shared/track/track';
import { mean, percent } from './figures';

// Usage: npx tsx bench/tracks.ts [races] [track…]. Races four normal bots on each built-in track, in both games.
const [races = '1000', ...wanted] = process.argv.slice(2);
const TIMED_RACES = 10;
const bots = ['normal', 'normal', 'normal', 'normal'] as const;

function minutes(track: Track, game: GameId, plans: boolean): string {
  return mean(Array.from({ length: TIMED_RACES }, (_, i) => minutesOfRace(track, game, `${i}`, plans))).toFixed(1);
}

for (const { id } of BUILT_IN.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
  const track = builtInTrack(id)!;
  console.log(`${track.name}: ${track.length} squares, par ${solve(track).moves}`);
  for (const game of GAMES) {
    const { winsBySlot, byBot } = simulate({ game, track, bots, races: Number(races), seed: 'hairpin' });
    const tight = byBot.map(({ templateShare: { sharp = 0, swerve = 0, brake = 0 } }) => sharp + swerve + brake);
    const figures = [
      `wins by slot ${winsBySlot.map((wins) => percent(wins / Number(races))).join(' / ')}%`,
      `${minutes(track, game, false)} minutes, or ${minutes(track, game, true)} with plans`,
      ...(game === 'delta' ? [`Sharp, Swerve and Brake ${percent(mean(tight))}%`] : []),
    ];
    console.log(`  ${game}: ${figures.join('; ')}`);
  }
}
