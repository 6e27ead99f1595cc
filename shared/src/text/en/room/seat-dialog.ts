import { messages } from '../../messages';

/** The dialog for changing a seat’s car. */
export const seatDialogText = messages({
  grade: '{grade} {target}+',
  title: '{name}’s car',
  number: 'Number',
  colour: 'Colour',
  help: 'Driving help',
  backToGarage: 'Back to the garage',
  build: 'Build your own car',
  allowOwnCars: 'Let everyone pick or build a car',
  done: 'Done',
  'colour.red': 'Red',
  'colour.blue': 'Blue',
  'colour.yellow': 'Yellow',
  'colour.green': 'Green',
  'colour.orange': 'Orange',
  'colour.purple': 'Purple',
  'colour.teal': 'Teal',
  'colour.pink': 'Pink',
});
