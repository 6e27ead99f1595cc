import type { Replay } from '../protocol/replay';

/** JSON with a step to a line, so that a place that `verify` names is easy to find. */
export function writeReplay({ format, version, setup, dice, track, steps }: Replay): string {
  const head = Object.entries({ format, version, setup, dice, track });
  const lines = head.map(([key, value]) => `"${key}": ${JSON.stringify(value)},\n`);
  return `{\n${lines.join('')}"steps": [\n${steps.map((step) => JSON.stringify(step)).join(',\n')}\n]\n}\n`;
}
