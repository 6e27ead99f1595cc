import { writeFileSync } from 'node:fs';
import { withCar } from '@hairpin/shared/engine/race';
import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import { turned } from '@hairpin/shared/games/delta/placement/shapes';
import { hitsOf, type Travel, travel } from '@hairpin/shared/games/delta/placement/travel';
import { displaceStruckCar } from '@hairpin/shared/games/delta/rules/ram';
import { deltaRules } from '@hairpin/shared/games/delta/rules/rules';
import { stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import {
  CAR_LENGTH,
  CAR_WIDTH,
  TEMPLATE_IDS,
  TEMPLATES,
  type TemplateId,
} from '@hairpin/shared/games/delta/tables/templates';
import type { Point, Pose } from '@hairpin/shared/geometry/point';
import { moveText } from '@hairpin/shared/text/en/games/moves';
import { strip } from '@hairpin/shared/track/testing/tracks';

// Usage: npx tsx scripts/draw-delta.ts. Draws the diagrams of docs/delta.md with the rules themselves, in millimetres.
const [RED, BLUE] = ['#d8433b', '#2f6fd0'];
const NORTH = 6;
const START = { at: [500, 500], heading: NORTH, gates: 0 } as const;

const entrants = (['red', 'blue'] as const).map((colour) => ({ name: colour, colour, number: 1, ...stockMachine() }));
const race = deltaRules.open(
  { game: 'delta', rulesVersion: RULES_VERSION, laps: 1, options: [], entrants },
  strip(40, 20),
);

/** A car where it was is only an outline. */
function car({ at, heading }: Pose, colour: string, was = false): string {
  const paint = was ? `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="5 4"` : `fill="${colour}"`;
  const [nose, flank] = [CAR_LENGTH / 2, CAR_WIDTH / 2];
  return `<g transform="translate(${at}) rotate(${45 * heading})">
<rect x="${-nose}" y="${-flank}" width="${CAR_LENGTH}" height="${CAR_WIDTH}" rx="7" ${paint}/>
<path d="M16 -10l16 10l-16 10z" fill="${was ? colour : '#fff'}"/></g>`;
}

const lay = (id: TemplateId): Travel => travel(race, START, TEMPLATES[id].legs, 1);

function drive(path: Travel): string {
  const line = `points="${[START.at, ...path.runs.map(({ to }) => to)].join(' ')}" fill="none"`;
  return `<polyline ${line} stroke="#f3d98b" stroke-width="${CAR_WIDTH}"/><polyline ${line} stroke="#8a6d1c" stroke-width="2"/>
${car(START, RED, true)}${car(path, RED)}`;
}

function ram(at: Point, tied: boolean): string {
  const path = lay('straight');
  const before = { at, heading: NORTH } as const;
  const driven = withCar(withCar(race, 1, before), 0, { at: path.at, heading: path.heading });
  const { pushes } = displaceStruckCar(driven, 0, path, hitsOf(driven, 0, path), tied);
  return drive(path) + car(before, BLUE, true) + car(pushes[0]!, BLUE);
}

/** Panels side by side, each with the start point `left` from its left side and `top` from its top. */
function save(name: string, title: string, wide: number, [left, top]: Point, panels: [string, string][]): void {
  const drawn = panels.map(
    (
      [label, picture],
      i,
    ) => `<g transform="translate(${i * wide + left - START.at[0]} ${top - START.at[1]})">${picture}</g>
<text x="${(i + 0.5) * wide}" y="${top + 80}">${label}</text>`,
  );
  const [width, height] = [panels.length * wide, top + 100];
  writeFileSync(
    new URL(`../docs/images/delta-${name}.svg`, import.meta.url),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${0.7 * width}" font-family="sans-serif" font-size="20" text-anchor="middle">
<title>${title}</title><rect width="100%" height="100%" fill="#fbf8f1"/>
${drawn.join('\n')}
</svg>
`,
  );
}

const templates = (expansion: boolean): [string, string][] =>
  TEMPLATE_IDS.filter((id) => Boolean(TEMPLATES[id].expansion) === expansion).map((id) => [
    moveText(`template.${id}`),
    drive(lay(id)),
  ]);

save('templates', 'The five templates', 200, [70, 220], templates(false));
save('expansion', 'The expansion templates', 200, [70, 130], templates(true));
save(
  'rams',
  'Where a struck car goes',
  280,
  [110, 300],
  [
    ['Shunted', ram([505, 385], false)],
    ['Moved aside', ram([528, 410], false)],
    ['A tie', ram([505, 400], true)],
  ],
);
save(
  'spins',
  'The spin table',
  130,
  [65, 70],
  [1, 2, 3, 4, 5, 6].map((pips) => [
    `${pips}: ${45 * pips}°`,
    car(START, RED, true) + car({ ...START, heading: turned(NORTH, pips) }, RED),
  ]),
);
