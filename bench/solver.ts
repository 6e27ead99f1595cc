import { solve } from '@hairpin/shared/solver/solve';
import { hallsMap, strewnMap, windingMap } from '@hairpin/shared/solver/testing/maps';
import { plainSearch } from '@hairpin/shared/solver/testing/plain';
import { BUILT_IN } from '@hairpin/shared/track/built-in';
import { compileTrack } from '@hairpin/shared/track/compile';

// Usage: npx tsx bench/solver.ts [seed]. Another seed draws other maps.
const seed = process.argv[2] ?? 'bench';

/** Processor time, so that a busy machine does not skew the comparison. */
function timed<T>(work: () => T): [result: T, ms: number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.round((user + system) / 1000)];
}

const maps = {
  'winding, 276 x 132': windingMap(seed, 276, 132, 26),
  'halls, 199 x 100': hallsMap(5, 40, 100),
  'strewn, 240 x 100': strewnMap(seed, 240, 100, 0.03),
};
console.table(
  Object.entries(maps).map(([map, track]) => {
    const [{ moves }, ms] = timed(() => solve(track));
    const [plainMoves, plainMs] = timed(() => plainSearch(track));
    if (moves !== plainMoves)
      throw new Error(`On ${map} the solver took ${moves} moves, the plain search ${plainMoves}.`);
    return { map, moves, 'solver ms': ms, 'plain ms': plainMs, 'times faster': Math.round(plainMs / ms) };
  }),
);

console.table(
  BUILT_IN.map(({ id, file }) => {
    const [{ moves }, ms] = timed(() => solve(compileTrack(file)));
    return { track: id, moves, 'compile and solve ms': ms };
  }),
);
