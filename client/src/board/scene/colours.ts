import type { Colour } from '@hairpin/shared/engine/setup';

const PAINTS: Readonly<Record<Colour, string>> = {
  red: '#dc3232',
  blue: '#2668dd',
  yellow: '#f2bd12',
  green: '#2a9d48',
  orange: '#f27a1a',
  purple: '#8c4fd6',
  teal: '#12a5ab',
  pink: '#ee62a8',
};

/** A car's paint, as a CSS colour. */
export const colourOf = (colour: Colour): string => PAINTS[colour];

const channels = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** The colour that lies a fraction of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, fraction: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + (target[i]! - value) * fraction));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Black or white, whichever can be read on a car's paint. */
export const textOn = (colour: Colour): string =>
  colour === 'red' || colour === 'blue' || colour === 'purple' ? '#ffffff' : '#14161c';
