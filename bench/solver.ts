import { solve } from '@hairpin/shared/solver/solve';
import { hallsMap, mazeMap, openMap, strewnMap, windingMap } from '@hairpin/shared/solver/testing/maps';
import { plainSearch } from '@hairpin/shared/solver/testing/plain';
import { BUILT_IN } from '@hairpin/shared/track/catalogue/built-in';
import { compileTrack } from '@hairpin/shared/track/compile/compile';
import { timed } from './timed';

// Usage: npx tsx bench/solver.ts [seed]. Another seed draws other maps.
const seed = process.argv[2] ?? 'bench';

const maps = {
  'winding, 276 x 132': windingMap(seed, 276, 132, 26),
  'halls, 199 x 100': hallsMap(5, 40, 100),
  'strewn, 240 x 100': strewnMap(seed, 240, 100, 0.03),
  'maze, 199 x 199': mazeMap(seed, 200, 9),
  'open, 130 x 130': openMap(130),
};
console.table(
  Object.entries(maps).map(([map, track]) => {
    const [{ moves }, ms] = timed(() => solve(track));
    const [plainMoves, plainMs] = timed(() => plainSearch(track));
    if (moves !== plainMoves)
      throw new Error(`On ${map} the solver took ${moves} moves, the plain search ${plainMoves}.`);
    return {
      map,
      moves,
      'solver ms': Math.round(ms),
      'plain ms': Math.round(plainMs),
      'times faster': Math.round(plainMs / ms),
    };
  }),
);

console.table(
  BUILT_IN.map(({ id, file }) => {
    const [{ moves }, ms] = timed(() => solve(compileTrack(file)));
    return { track: id, moves, 'compile and solve ms': Math.round(ms) };
  }),
);
