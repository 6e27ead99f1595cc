import { blurbText as t } from '../../text/en/workshop/blurbs';
import type { CentreLine } from '../format/file';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** A built-in track. Unless it says otherwise, it is a circuit of the usual width with straight sides. */
export interface Design extends Partial<Pick<CentreLine, 'width' | 'closed'>> {
  readonly name: string;
  readonly difficulty: Difficulty;
  readonly blurb: string;
  readonly laps?: number;
  /** The centre line, as "x,y x,y …" in squares. */
  readonly line: string;
  /** Rounds each corner to this radius, or to as much of it as fits. */
  readonly radius?: number;
}

/** Most start straights bear a little away from the first corner, which offsets the inside lane's advantage in Delta. */
export const DESIGNS: readonly Design[] = [
  {
    name: 'Pizza Box',
    difficulty: 'medium',
    blurb: t('pizza-box'),
    width: 4.5,
    line: '8.6,0 19,0 20,-1.1 26,-1.1 31,3.9 31,15 26,15 26,8 21,8 21,16 16,16 16,8 11,8 11,13 1,13 1,0',
  },
  {
    name: 'Teacup',
    difficulty: 'easy',
    blurb: t('teacup'),
    width: 6.5,
    radius: 8,
    line: '9.5,0 30,-2.5 30,16 -3,16 -3,0',
  },
  {
    name: 'Jelly Bean',
    difficulty: 'easy',
    blurb: t('jelly-bean'),
    width: 6,
    radius: 10,
    line: '14.5,0 42,-2 42,22 28,22 20,13 12,22 -2,22 -2,0',
  },
  {
    name: 'Boomerang',
    difficulty: 'medium',
    blurb: t('boomerang'),
    radius: 12,
    line: '12,0 36,-1.75 36,32 26,32 24,11 -3,10 -3,0',
  },
  {
    name: 'Pretzel',
    difficulty: 'medium',
    blurb: t('pretzel'),
    radius: 8,
    line: '0,10.5 -1.75,0 12,0 28,22 40,22 40,0 28,0 12,22 0,22',
  },
  {
    name: 'Shamrock',
    difficulty: 'medium',
    blurb: t('shamrock'),
    width: 5,
    radius: 7,
    line: '17,30 40,31 40,17 26,17 26,0 12,0 12,17 -2,17 -2,30',
  },
  {
    name: 'Banister',
    difficulty: 'medium',
    blurb: t('banister'),
    closed: false,
    radius: 5,
    line: '-0.5,36 36,37.5 36,27 10,27 10,18 31,18 31,9 15,9 15,0 36,0',
  },
  {
    name: 'Hallway',
    difficulty: 'hard',
    blurb: t('hallway'),
    line: '13,0 21,0 22,-1 77,-1 82,4 82,8 78,12 66,12 58,20 58,26 53,31 44,31 36,23 36,16 31,11 24,11 12,23 4,23 0,19 0,5 5,0',
  },
  {
    name: 'Shoelace',
    difficulty: 'hard',
    blurb: t('shoelace'),
    width: 5,
    radius: 7,
    line: '24.5,30 46,31.4 46,16 28,12 28,0 38,0 35,21 13,21 10,0 20,0 20,12 2,16 2,30',
  },
  {
    name: 'Bookshelf',
    difficulty: 'hard',
    blurb: t('bookshelf'),
    width: 4.5,
    line: '12,0 30,-0.3 30,17 23,17 23,6 18,6 18,16 12,16 12,9 6,9 6,17 1,17 1,0',
  },
  {
    name: 'Jigsaw',
    difficulty: 'hard',
    blurb: t('jigsaw'),
    width: 4.5,
    line: '7.5,0 15,0 16,-1 26,-1 26,5 16,5 16,10 28,10 28,15 19,15 17,17 12,17 10,15 -1,15 -1,10 6,10 6,5 -1,5 -1,0',
  },
];
