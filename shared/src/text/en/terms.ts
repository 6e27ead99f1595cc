import { messages } from '../messages';

/** Words that many screens share. */
export const termText = messages({
  'game.vector': 'Vector',
  'game.delta': 'Delta',
  'pitch.vector': 'Pen and graph paper. No luck, only momentum.',
  'pitch.delta': 'Toy cars and dice. Push your luck, and ram.',
  'bot.reckless': 'Reckless',
  'bot.easy': 'Easy',
  'bot.normal': 'Normal',
  'bot.expert': 'Expert',
  'help.none': 'None',
  'help.stopping': 'Stopping distance',
  'help.crashes': 'Crash warnings',
  laps: '{laps, plural, one {# lap} other {# laps}}',
  sprint: 'A sprint',
  place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
});
