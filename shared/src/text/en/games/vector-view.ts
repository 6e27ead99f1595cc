import { messages } from '../../messages';

/** Vector’s part of the race screen. */
export const vectorViewText = messages({
  'ask.start': 'Pick a start point.',
  'ask.move': 'Pick where to land.',
  'doing.start': 'Picking a start point',
  'doing.move': 'Picking where to land',

  rounds: 'Rounds',
  round: 'Round <b>{round}</b>',
  crashed: 'Crashed',
  atRest: 'At rest',

  startPoint: 'Start point {number}',
  'point.open': 'Speed {speed}',
  'point.finish': 'Speed {speed}, finishes',
  'point.danger': 'Speed {speed}, must end in a crash',
  'point.off': 'Speed {speed}, off the track',
  'point.closed': 'Speed {speed}, taken',

  standstill: 'Every car starts from a standstill, behind the line.',
  speed: 'Speed <b>{speed}</b>',
  newSpeed: 'New speed <b>{speed}</b>',
  finishes: 'Crosses the finish line!',
  mustCrash: 'Too fast: this must end in a crash.',
  padKey: 'The square keeps this speed. A dot changes it by one.',
  stopping:
    '{moves, plural, =0 {Can stop on the spot.} one {Rolls on for # more move under full braking.} other {Rolls on for # more moves under full braking.}}',

  'rules.moving.title': 'Moving',
  'rules.moving':
    'A car keeps its speed. The black square is your last move made again. Land there, or on one of the eight dots round it to speed up, slow down or steer.',
  'rules.braking.title': 'Braking',
  'rules.braking':
    'You lose only one square of speed a move, so brake long before a bend. From speed 5 you roll 10 more squares.',
  'rules.crashing.title': 'Crashing',
  'rules.crashing': 'A red cross is off the track, or the way to it is. With nine crosses you crash and are out.',
  'rules.crashing.secondChance':
    'A red cross is off the track, or the way to it is. With nine crosses you crash and miss two rounds, then restart from a standstill.',
  'rules.cars.title': 'Other cars',
  'rules.cars':
    'You may pass over a car, but not land on it, unless every other point would end in a crash. A different car moves first in each round.',
  'rules.cars.ghosts': 'Cars are ghosts. Everyone chooses at once, and cars may share a point.',
  'rules.winning.title': 'Winning',
  'rules.winning':
    'First to the finish wins. If two get there in one round, it is whoever reached the line earlier in their move.',
  'rules.keys.title': 'Keys',
  'rules.keys':
    '<kbd>Q</kbd> to <kbd>C</kbd>, or the number pad, are the nine points. <kbd>P</kbd> plans ahead, and <kbd>V</kbd> shows the whole track.',
});
