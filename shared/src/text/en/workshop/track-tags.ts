import { messages } from '../../messages';

export const trackTagText = messages({
  parMeans: 'The fewest moves in which a lap can be driven',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  par: 'Par {par}',
  length: '{length} squares',
});
