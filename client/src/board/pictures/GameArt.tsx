import './game-art.css';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { colourOf } from '../scene/colours';
import { CarPicture } from './CarPicture';

const BEND = 'M-10 28H150a32 32 0 0 1 0 64H-10';
const GRID = Array.from({ length: 24 }, (_, i) => `M${i * 10} 0V120M0 ${i * 10}H240`).join('');

const TRAILS = [
  ['blue', '0,20 40,20 90,20 130,20 160,30 180,50 190,70'],
  ['red', '0,30 30,30 70,30 110,30 140,40 160,50 170,70 170,80 160,90 140,90 110,90'],
] as const;

const NINE = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => `M${80 + x * 10} ${90 + y * 10}h0`)).join('');

const VectorArt = (): VNode => (
  <>
    <rect width="240" height="120" fill="var(--sunken)" />
    <path d={BEND} stroke="var(--ink)" stroke-width="47" />
    <path d={BEND} stroke="var(--paper)" stroke-width="43" />
    <path d={GRID} stroke="var(--paper-grid)" stroke-width="0.6" />
    <g stroke-linecap="round">
      {TRAILS.map(([colour, points]) => (
        <g key={colour} stroke={colourOf(colour)}>
          <polyline points={points} stroke-width="1.6" />
          <path d={`M${points.replaceAll(' ', 'h0M')}h0`} stroke-width="5" />
        </g>
      ))}
      <path d={NINE} stroke={colourOf('green')} stroke-width="5" />
    </g>
    <rect x="76.5" y="86.5" width="7" height="7" fill="var(--ink)" />
  </>
);

const DeltaArt = (): VNode => (
  <>
    <rect width="240" height="120" fill="#c89b62" />
    <path d={BEND} stroke="#fffcf4" stroke-width="52" />
    <path d={BEND} stroke="#cf2f25" stroke-width="52" stroke-dasharray="8" />
    <path d={BEND} stroke="#3b3f4c" stroke-width="44" />
    <path d="M128 27h18a32 32 0 0 1 32 36" stroke="#dcb983" stroke-width="14" />
    <path d="M130 27h16a32 32 0 0 1 32 33" stroke="#8a6234" stroke-dasharray="4 3" />
    <svg x="82" y="16" width="44" height="22" aria-hidden="true">
      <CarPicture model="m3" colour="yellow" number={7} />
    </svg>
    <g transform="rotate(168 96 92)">
      <svg x="74" y="81" width="44" height="22" aria-hidden="true">
        <CarPicture model="hellcat" colour="blue" number={8} />
      </svg>
    </g>
    <g stroke-linecap="round" stroke="#262a38">
      <g transform="rotate(16 218 96)">
        <rect x="207" y="85" width="22" height="22" rx="4" fill="#fffcf4" stroke-width="1.5" />
        <path d="M213 91h0m10 0h0m-5 5h0m-5 5h0m10 0h0" stroke-width="4" />
      </g>
    </g>
  </>
);

/** What a game looks like, at a glance. */
export const GameArt = ({ game }: { readonly game: GameId }): VNode => (
  <svg class="game-art" viewBox="0 0 240 120" preserveAspectRatio="xMidYMid slice" fill="none" aria-hidden="true">
    {game === 'vector' ? <VectorArt /> : <DeltaArt />}
  </svg>
);
