import { messages } from '../messages';

/** What a chat app shows of a link. It says nothing about the room, since chat apps fetch and keep it. */
export const previewText = messages({
  'play.title': 'Come and race on Hairpin',
  'play.description': 'A seat is waiting. It runs in your browser, with no account or install.',
  'replay.title': 'A Hairpin replay',
  'replay.description': 'Step through the race and see where it was won.',
  'watch.title': 'Watch a race on Hairpin',
  'watch.description': 'Follow it live in your browser, with no account or install.',
  'track.title': 'A Hairpin track',
  'track.description': 'Race your friends on it, change it or print it.',
  'home.title': 'Hairpin',
  'home.description': 'Tabletop car racing for friends who are apart.',
});
