import { randomInt } from 'node:crypto';

const MANNERS = [
  'Swift',
  'Brave',
  'Lucky',
  'Nimble',
  'Jolly',
  'Zippy',
  'Plucky',
  'Daring',
  'Cheeky',
  'Steady',
  'Dashing',
  'Merry',
];
const ANIMALS = [
  'Otter',
  'Fox',
  'Hare',
  'Badger',
  'Puffin',
  'Gecko',
  'Lynx',
  'Wombat',
  'Heron',
  'Moose',
  'Panda',
  'Yak',
  'Newt',
  'Koala',
];

const anyOf = (words: readonly string[]): string => words[randomInt(words.length)]!;

/** A name to go by until its owner picks one, with an animal that no seat has if there is one. */
export function guestName(taken: readonly string[]): string {
  const free = ANIMALS.filter((animal) => !taken.some((name) => name.endsWith(animal)));
  return `${anyOf(MANNERS)} ${anyOf(free.length > 0 ? free : ANIMALS)}`;
}
