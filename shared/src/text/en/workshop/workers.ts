import { messages } from '../../messages';

export const workerText = messages({
  tooLargeToSolve: 'This track is too large to solve.',
  lost: 'Part of this page did not load. Check your connection, then reload the page.',
  noFont: 'The font for printing did not load. Check your connection, then try again.',
});
