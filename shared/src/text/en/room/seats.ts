import { messages } from '../../messages';

/** The list of seats. It is in the first download. */
export const seatsText = messages({
  claimText: '<b>{name}</b> says that <b>{seat}</b>’s seat is theirs, and asks for it back.',
  claim: 'A request for a seat',
  claimNote: 'It comes with its results, and replaces a car that they have not driven.',
  grant: 'Give them the seat',
  refuse: 'Refuse',

  host: 'Host',
  standIn: 'Stand-in',
  carName: 'Name for car {n}',
  yourName: 'Your name',

  takeWarning:
    'It becomes yours, with its results, and {name}’s own browser loses it. If you have not raced yet, it replaces your seat and your name.',
  take: 'Take {name}’s seat',
  ask: 'Ask for {name}’s seat',
  askLater: 'The host will be asked when they are back.',
  asked: 'The host has been asked.',
  oldSeat: 'Your old seat',
  before: 'Were you here before, in another browser?',
  imNew: 'No, I’m new',

  bot: '{level} bot',
  ready: 'Ready',
  wins: '{n, plural, one {# win} other {# wins}}',
  car: '<bdi>{car}</bdi>, {grade, select, rookie {rookie} professional {professional} other {expert}}',
  handicap: '{n} handicap',
  remove: 'Remove {name}',
  unseat: 'Move {name} to the stands',
  edit: 'Change {name}’s car',
  level: '{name}’s level',
  botLeaves:
    '{name} leaves the {format, select, knockout {knockout} campaign {campaign} other {championship}} for good. Its results so far stay in the standings.',
  away: 'Away',
  watch: 'Watch instead',

  back: 'Bring back {name}',
  watching: 'You are watching.',
  noInvite: 'To race, ask the host for an invite.',
  kept: 'Your results and your car are kept for when you sit.',
  full: 'Every seat is taken, but you can take one that comes free.',
  stands: 'In the stands: {names}',
  share: 'Share this screen',
  shareText: 'They get a car of their own, and a banner says whose move it is.',
  theirName: 'Their name',
  add: 'Add player',
  seats: 'Seats',
  sit: 'Take a seat',
  addBot: 'Add bot',
  addHere: 'Add a player on this device',
});
