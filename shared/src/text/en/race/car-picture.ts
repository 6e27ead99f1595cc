import { messages } from '../../messages';

export const carPictureText = messages({
  label: '{model}, {colour}',
  'colour.red': 'red',
  'colour.blue': 'blue',
  'colour.yellow': 'yellow',
  'colour.green': 'green',
  'colour.orange': 'orange',
  'colour.purple': 'purple',
  'colour.teal': 'teal',
  'colour.pink': 'pink',
});
