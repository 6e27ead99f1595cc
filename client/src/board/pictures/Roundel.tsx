import './roundel.css';
import type { Entrant } from '@hairpin/shared/engine/setup';
import type { VNode } from 'preact';
import { colourOf, textOn } from '../scene/colours';

/** Sets `--paint` and `--on-paint` for an element and all within it. */
export const paintStyle = ({ colour }: Pick<Entrant, 'colour'>): Record<string, string> => ({
  '--paint': colourOf(colour),
  '--on-paint': textOn(colour),
});

/** A car's race number on its colour. */
export const Roundel = ({ of }: { readonly of: Pick<Entrant, 'colour' | 'number'> }): VNode => (
  <span class="roundel" style={paintStyle(of)} aria-hidden="true">
    {of.number}
  </span>
);
