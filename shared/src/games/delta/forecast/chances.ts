interface Likely {
  readonly chance: number;
}

export const chanceOf = (items: readonly Likely[]): number => items.reduce((sum, { chance }) => sum + chance, 0);

/** Adds up the chances of like items, keeping the first of each kind. */
export function merged<T extends Likely>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  const kinds = new Map<unknown, { readonly first: T; chance: number }>();
  for (const item of items) {
    const key = keyOf(item);
    const kind = kinds.get(key);
    if (kind) kind.chance += item.chance;
    else kinds.set(key, { first: item, chance: item.chance });
  }
  return [...kinds.values()].map(({ first, chance }) => ({ ...first, chance }));
}

/** Items picked at even steps through their chances. Together they keep the chance of the whole. */
function sample<T extends Likely>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  const step = chanceOf(items) / count;
  let passed = 0;
  return items.flatMap((item) => {
    const picks = Math.round((passed + item.chance) / step) - Math.round(passed / step);
    passed += item.chance;
    return picks > 0 ? [{ ...item, chance: picks * step }] : [];
  });
}

/** About `count` of the items, to stand for them all. Each kind keeps its exact chance. */
export function stratifiedSample<T extends Likely>(
  items: readonly T[],
  count: number,
  kindOf: (item: T) => string,
): T[] {
  const kinds = new Map<string, T[]>();
  for (const item of items) {
    const kind = kindOf(item);
    if (!kinds.get(kind)?.push(item)) kinds.set(kind, [item]);
  }
  const whole = chanceOf(items);
  return [...kinds.values()].flatMap((alike) => sample(alike, Math.ceil((count * chanceOf(alike)) / whole)));
}
