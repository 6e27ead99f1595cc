import type { Leg, Side } from '@hairpin/shared/games/delta/tables/templates';
import type { VNode } from 'preact';

/** A template from above, with the car driving up the page. */
export function TemplatePicture({ legs, side }: { readonly legs: readonly Leg[]; readonly side: Side }): VNode {
  const [xs, ys] = [[0], [0]];
  let heading = 0;
  for (const [turn, run] of legs) {
    heading += turn * side * 45;
    xs.push(xs.at(-1)! + run * Math.sin((heading * Math.PI) / 180));
    ys.push(ys.at(-1)! - run * Math.cos((heading * Math.PI) / 180));
  }
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const points = xs.map((x, i) => `${x},${ys[i]}`).join(' ');
  return (
    <svg class="template" viewBox={`${middle(xs) - 88} ${middle(ys) - 88} 176 176`} aria-hidden="true">
      <polyline class="template-cut" points={points} />
      <polyline class="template-card" points={points} />
      <path
        class="template-arrow"
        d="M-13 28 0 7l13 21z"
        transform={`translate(${xs.at(-1)} ${ys.at(-1)}) rotate(${heading})`}
      />
    </svg>
  );
}

/** A car turned so many eighths clockwise from pointing up the page. */
export const TurnedCar = ({ eighths }: { readonly eighths: number }): VNode => (
  <svg class="template" viewBox="-22 -22 44 44" aria-hidden="true">
    <g transform={`rotate(${eighths * 45})`}>
      <rect class="template-car" x="-7" y="-9" width="14" height="27" rx="4" />
      <path class="template-glass" d="M-5-2h10l-1 5h-8z" />
      <path class="template-way" d="m-6-13 6-6 6 6" />
    </g>
  </svg>
);

const SIGNS = {
  boost: 'm-9 0 9-10 9 10M-9 12l9-10 9 10',
  stop: 'M-9-9H9V9H-9z',
  pass: 'm-11 1 7 8 15-17',
};

export const Sign = ({ of }: { readonly of: keyof typeof SIGNS }): VNode => (
  <svg class="template" viewBox="-22 -22 44 44" aria-hidden="true">
    <path class="template-way" d={SIGNS[of]} />
  </svg>
);
