import { messages } from '../../messages';

/** The host’s settings for seats, cars and handicaps. */
export const hostSettingsText = messages({
  handicapped: '{n, plural, one {# player} other {# players}}',
  handicap: '{name}’s handicap',
  handicaps: 'Handicaps',
  noHandicaps: 'None',
  handicapHint: 'Added to every die that a player tests. Give a child +1, or a parent −1.',
  'cars.equal': 'Equal',
  'carsHint.equal': 'Everyone has an M3 and a professional.',
  'summary.equal': '{n, plural, one {# seat} other {# seats}}, equal cars',
  'cars.own': 'Own choice',
  'carsHint.own': 'Players choose a driver, and pick a car or build one. Some cars are far faster.',
  'summary.own': '{n, plural, one {# seat} other {# seats}}, own cars',
  'cars.balanced': 'Balanced',
  'carsHint.balanced': 'Players pick a car or build one, and a van is tuned to be a match for a supercar.',
  'summary.balanced': '{n, plural, one {# seat} other {# seats}}, balanced cars',
  summary: '{n, plural, one {# seat} other {# seats}}',
  seatsAndCars: 'Seats and cars',
  seatsAndHelp: 'Seats and help',
  cars: 'Cars',
  mostHelp: 'The most help a player may have',
  seats: 'Seats',
});
