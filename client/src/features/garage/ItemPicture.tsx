import type { ItemId } from '@hairpin/shared/garage/shop';
import type { VNode } from 'preact';
import { ring } from '../../ui/Icon';

const WHEEL = `${ring(12, 12, 9)}${ring(12, 12, 4)}`;

/** Strokes on the icons' grid. */
const PICTURES: Readonly<Record<ItemId, string>> = {
  wheel: `${WHEEL}M12 3v5M4 16.5l4.5-2.5M20 16.5L15.5 14`,
  engine: 'M8 5h7M11.5 5v3M6 8h10l2 3h3v6h-3l-1 2H9l-3-3zM3 10v6M3 13h3',
  crew: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z',
  turbo: `M11 5h10v5h-3a8 8 0 1 1-7-5${ring(11, 13, 3)}`,
  tyres: 'M6 7q0-4 4-4h4q4 0 4 4v10q0 4-4 4h-4q-4 0-4-4zM9 7l3 2 3-2M9 11l3 2 3-2M9 15l3 2 3-2',
  weight: 'M3 21L15 9M6 18C4 8 12 3 21 3c0 9-5 17-15 15M10 14h6',
  brakes: `${ring(12, 12, 6)}M12 12h.01M4 5a11 11 0 0 0 0 14M20 5a11 11 0 0 1 0 14`,
  gearing: `${ring(12, 12, 6)}${ring(12, 12, 1.5)}M12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.5 2.5M16.5 16.5L19 19M5 19l2.5-2.5M16.5 7.5L19 5`,
  'top-gear': `M5 5v14M12 5v14M5 12h14V8${ring(19, 5.5, 2.2)}`,
  grade: 'M12 3l2.8 6 6.2.7-4.6 4.3 1.2 6.5-5.6-3.2-5.6 3.2 1.2-6.5L3 9.7 9.2 9z',
  drift: 'M4 20c9-1 2-13 12-16M10 21c9-1 2-12 11-15',
  'racing-line': 'M4 21C4 9 9 6 20 6M16 2l4 4-4 4M12 19l3-6 3 6z',
  'flat-out': 'M5 19a9 9 0 1 1 14 0zM12 14l5-4',
  'quick-shift': 'M13 2L5 14h6l-1 8 9-13h-6z',
  bruiser: 'M12 3l8 3c0 8-3 13-8 15-5-2-8-7-8-15z',
  'cool-head': 'M12 2v20M3.5 7l17 10M3.5 17l17-10M9.5 4L12 6l2.5-2M9.5 20l2.5-2 2.5 2',
};

export const ItemPicture = ({ item }: { readonly item: ItemId }): VNode => (
  <svg class="item-picture" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PICTURES[item]} />
  </svg>
);
