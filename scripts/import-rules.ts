import { posix } from 'node:path';

export interface Import {
  readonly from: string;
  readonly to: string;
}

/** Biome's formatting leaves every relative path in single quotes, after one of these. */
const RELATIVE = /(?:from |import |import\(|new URL\()'(\.\.?\/[^']+)'/g;

/** A file's imports within its package: of types, styles and workers too, and those made on demand. */
export const importsOf = (from: string, source: string): Import[] =>
  [...source.matchAll(RELATIVE)].map(([, path]) => ({ from, to: posix.join(posix.dirname(from), path!) }));

/**
 * The two folders that an import joins, just below the deepest one that holds both of its ends. That folder's own
 * files count as one more.
 */
function foldersOf({ from, to }: Import): [string, string] | undefined {
  const [a, b] = [posix.dirname(from).split('/'), posix.dirname(to).split('/')];
  const parting = (a.length > b.length ? a : b).findIndex((_, i) => a[i] !== b[i]);
  return parting < 0 ? undefined : [a.slice(0, parting + 1).join('/'), b.slice(0, parting + 1).join('/')];
}

type Graph = Map<string, Map<string, Import>>;

/** The shortest chain of imports from one folder to another. */
function chain(graph: Graph, start: string, end: string): Import[] | undefined {
  const reached = new Map<string, Import[]>([[start, []]]);
  for (const [folder, path] of reached)
    for (const [next, link] of graph.get(folder) ?? []) if (!reached.has(next)) reached.set(next, [...path, link]);
  return reached.get(end);
}

const isFeature = (folder: string): boolean => posix.dirname(folder) === 'client/src/features';

const report = (rule: string, links: readonly Import[]): string =>
  [rule, ...links.map(({ from, to }) => `  ${from} imports ${to}`)].join('\n');

/** Every cycle of folders, and every import of one feature by another. */
export function importFaults(imports: readonly Import[]): string[] {
  const graph: Graph = new Map();
  const faults: string[] = [];
  const seen = new Set<string>();
  for (const link of imports) {
    const [from, to] = foldersOf(link) ?? [];
    if (!from || !to || seen.has(`${from} ${to}`)) continue;
    seen.add(`${from} ${to}`);
    const back = chain(graph, to, from);
    if (isFeature(from) && isFeature(to)) faults.push(report('A feature may not use another feature:', [link]));
    else if (back) faults.push(report('These folders import each other in a circle:', [link, ...back]));
    else graph.set(from, (graph.get(from) ?? new Map()).set(to, link));
  }
  return faults;
}
