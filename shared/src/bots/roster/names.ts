import type { BotLevel } from './levels';

const NAMES: Readonly<Record<BotLevel, readonly string[]>> = {
  reckless: ['Full Throttle', 'No Brakes', 'Loose Wheel', 'Hay Baler', 'Skid Lid', 'Fireball', 'Gravel Trap', 'Kaboom'],
  easy: ['Sunday Driver', 'Slow Puncture', 'Tin Snail', 'L-Plate', 'Teapot', 'Milk Float', 'Handbrake', 'Pootle'],
  normal: ['Sprocket', 'Dipstick', 'Gasket', 'Hubcap', 'Spark Plug', 'Fan Belt', 'Camshaft', 'Mudflap'],
  expert: ['Apex', 'Slide Rule', 'Clockwork', 'Slipstream', 'Protractor', 'Stopwatch', 'Tangent', 'Gyroscope'],
};

/** The level's first name that nobody in the room has. */
export function botName(level: BotLevel, taken: readonly string[]): string {
  for (let mark = 1; ; mark++) {
    const names = NAMES[level].map((name) => (mark === 1 ? name : `${name} ${mark}`));
    const free = names.find((name) => !taken.includes(name));
    if (free) return free;
  }
}
