import { messages } from '../../messages';

/** The board, and what is written on its canvas. */
export const boardText = messages({
  label: 'The race board',
  failed: 'The board could not be drawn. Reload the page to try again.',
  stoppingPoint: 'stop',
  gear: 'Gear {gear}',
  gearWithChance: 'Gear {gear} · {chance}',
  brakeInitial: 'B',
});
