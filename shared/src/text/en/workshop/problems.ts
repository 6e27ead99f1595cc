import { messages } from '../../messages';

/** Why a track cannot be raced. The part of a key before its dot is the problem's kind. */
export const problemText = messages({
  'too-narrow': 'The road is too narrow: it must be {least} squares or wider.',
  'too-short': 'The track is too short: it needs at least {least} squares of road.',
  'too-large.width': 'The road is too wide: the most is {most} squares.',
  'too-large.area': 'The track is too large: it must fit in {most} x {most} squares.',
  'too-large.length': 'The track is too long: the most is {most} squares.',
  'too-large.map': 'The map is too large: the most is {most} x {most} squares.',
  'too-large.starts': 'The map has more than {most} start squares.',
  'too-large.walls': 'The map is too intricate: its walls have more than 200,000 corner points.',
  merge: 'Two stretches of road run together and make a short cut. Move them apart, or cross them more squarely.',
  'merge.often': 'The road runs over itself too often to be raced.',
  'no-start': 'There is no clear road for the start or the finish. Move it away from crossings and corners.',
  'no-start.map': 'The map has no start square (S).',
  'no-finish': 'The map has no finish square (F).',
  'no-finish.unreachable': 'There is no way to finish: no road leads from a start square to a finish square.',
});
