import { messages } from '../../messages';

/** The panels round the board, in live races, replays and practice. */
export const raceViewText = messages({
  board: '{track}, with the cars on it',

  'status.grid': 'On the grid',
  'status.yourMove': 'Your move',
  'status.yourMoveNamed': '{name}, your move',
  'status.theirMove': '{name}’s move',
  'status.drivers': '{count, plural, one {# driver} other {# drivers}}',
  'status.wins': '{name} wins!',
  'status.noFinishers': 'Nobody finished',
  'status.abandoned': 'The race was abandoned',

  'banner.placed': '{name} is {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  'banner.crashed': '{name} crashes!',
  'banner.wrecked': '{name} is wrecked!',
  'banner.flipped': '{name} flips!',

  'pad.yours': 'Your move',
  'pad.theirs': '{name}’s choices',
  'pad.suggested': 'Suggested',
  'pad.waiting': 'Waiting for the others.',
  'pad.tapToPlay': 'Tap again to play it',
  'pad.tapToQueue': 'Tap again to queue it',
  'pad.testTurns': 'Test turns',

  'plan.ahead': 'Plan ahead',
  'plan.empty': 'Queue moves to play when yours comes',
  'plan.length': '{name}’s plan: {moves, plural, one {# move} other {# moves}}',
  'plan.full': 'Nothing more can be planned yet.',
  'plan.nextPlayer': 'Plan for the next player',
  'plan.undo': 'Undo the last planned move',
  'plan.clear': 'Clear the plan',

  'camera.track': 'Whole track',
  'camera.mine': 'Follow my car',
  'camera.action': 'Follow the action',
  'camera.car': 'Follow {name}',

  mute: 'Mute sounds',
  'rules.open': 'Rules',
  'rules.title': 'How to race',

  'side.label': 'Standings and log',
  'side.open': 'Standings, log and chat',
  'side.close': 'Back to the race',
  log: 'Race log',

  'standings.label': 'Standings',
  'standings.you': 'you',
  'standings.lap': 'Lap {lap}/{laps}',
  'standings.out': 'Out',
  'standings.finished': 'Finished',
});
