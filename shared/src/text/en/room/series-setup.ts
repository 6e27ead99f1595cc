import { messages } from '../../messages';

/** Planning a series: its calendar and heats. */
export const seriesSetupText = messages({
  venue: '{n}. {name}',
  changeVenue: 'Change {n}. {name}',
  earlier: 'Earlier',
  later: 'Later',
  remove: 'Remove',
  length: 'Length',
  pickTrack: 'Pick a track to change it.',
  calendar: 'Calendar',
  'fewer.tracks': 'Fewer tracks',
  'more.tracks': 'More tracks',
  'length.tracks': '{n, plural, one {# track} other {# tracks}}',
  'fewer.races': 'Fewer races',
  'more.races': 'More races',
  'length.races': '{n, plural, one {# race} other {# races}}',
  heatsSummary: 'With more than {n, plural, one {# car} other {# cars}}',
  fill: 'Fill to {n} with bots',
  heatCount: '{n, plural, one {# heat} other {# heats}}',
  heatSize: 'Most cars in a heat',
  qualifiers: 'How many go through',
  heats: 'Heats',
  draw: 'The draw',
  'about.championship': 'A season of races, scoring {points}. Anyone can join late or miss a race.',
  'about.knockout': 'The first in each heat go through, until one is left. Those not racing watch.',
  'about.campaign':
    'Everyone starts as a rookie in a sedan, with damage on. Prize money buys parts, and experience buys skills. It waits at this link between evenings.',
  tooNarrow: 'Tracks that are too narrow for this format have left the calendar.',
});
