import type { DeltaRace } from '../games/delta/state';
import { type Side, TEMPLATES, type TemplateId } from '../games/delta/tables/templates';
import type { Heading } from '../geometry/point';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** North is the top of the board. */
export const headingInWords = (heading: Heading): string => COMPASS[heading]!;

export const sideInWords = (side: number): string => (side < 0 ? 'left' : 'right');

export const templateInWords = (template: TemplateId, side: Side): string =>
  side === 0 ? TEMPLATES[template].name : `${TEMPLATES[template].name} ${sideInWords(side)}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words.join('');

export const nameOf = (race: DeltaRace, car: number): string => race.entrants[car]!.name;

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
