import { messages } from '../../messages';

export const trackPickerText = messages({
  notFor: 'Not for {game}',
  unfit: '“{name}” cannot be raced yet. {problem}',
  title: 'Choose a track',
  surprise: 'Surprise me',
  draw: 'Draw a track',
  noneSaved: 'What you save in the editor will be here, under My tracks.',
  mine: 'My tracks',
  builtIn: 'Built in',
});
