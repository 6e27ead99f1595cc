import { writeFileSync } from 'node:fs';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { outlinePath } from '@hairpin/shared/track/query/outline';

// Usage: npx tsx scripts/draw-tracks.ts. Draws the built-in tracks for docs/tracks.md.
const COLUMNS = 4;
const [WIDE, TALL] = [220, 170];

const cards = BUILT_IN.map(({ id }, i) => {
  const track = builtInTrack(id)!;
  const { d, viewBox } = outlinePath(track);
  const [x, y] = [(i % COLUMNS) * WIDE, Math.floor(i / COLUMNS) * TALL];
  return `<svg x="${x + 12}" y="${y + 12}" width="${WIDE - 24}" height="${TALL - 44}" viewBox="${viewBox}">
<path d="${d}" fill="#fff" fill-rule="evenodd" stroke="#27303f" stroke-width="12"/>
<path d="M${track.gates.at(-1)!.join(' ')}" stroke="#d33" stroke-width="30"/></svg>
<text x="${x + WIDE / 2}" y="${y + TALL - 14}">${track.name}</text>`;
});

writeFileSync(
  new URL('../docs/images/tracks.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${COLUMNS * WIDE} ${Math.ceil(cards.length / COLUMNS) * TALL}" font-family="sans-serif" font-size="14" text-anchor="middle">
<title>The built-in tracks</title><rect width="100%" height="100%" fill="#e6efdc"/>
${cards.join('\n')}
</svg>
`,
);
