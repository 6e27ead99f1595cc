import type { Colour } from '@hairpin/shared/engine/setup';
import { colourOf, mix } from '../scene/colours';
import type { BoardTheme } from '../scene/scene';

const DAY = {
  paper: '#fdfaf1',
  outside: '#f3eedf',
  grid: 'rgba(86, 158, 214, 0.3)',
  boldGrid: 'rgba(86, 158, 214, 0.42)',
  ink: '#1f2a48',
  hatch: 'rgba(31, 42, 72, 0.4)',
  faintHatch: 'rgba(31, 42, 72, 0.08)',
  pencil: 'rgba(70, 78, 98, 0.42)',
  open: '#13994a',
  off: '#d92b2b',
  risky: '#e08600',
};

const NIGHT: typeof DAY = {
  paper: '#1c2536',
  outside: '#131a27',
  grid: 'rgba(112, 170, 232, 0.17)',
  boldGrid: 'rgba(112, 170, 232, 0.26)',
  ink: '#e6ecf8',
  hatch: 'rgba(200, 214, 240, 0.34)',
  faintHatch: 'rgba(200, 214, 240, 0.06)',
  pencil: 'rgba(200, 214, 240, 0.38)',
  open: '#3fd67f',
  off: '#ff6464',
  risky: '#ffb238',
};

export const inksOf = ({ dark }: Pick<BoardTheme, 'dark'>): typeof DAY => (dark ? NIGHT : DAY);

/** A car's ballpoint: a shade of its paint that shows on the page. */
export const ballpoint = (colour: Colour, { dark }: BoardTheme): string =>
  dark ? mix(colourOf(colour), '#ffffff', 0.25) : mix(colourOf(colour), '#1f2a48', colour === 'yellow' ? 0.16 : 0.05);
