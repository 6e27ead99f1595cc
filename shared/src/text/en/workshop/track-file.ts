import { messages } from '../../messages';

/** Why a Hairpin track file does not open. `{path}` is a place in its JSON. */
export const trackFileText = messages({
  newer: 'This track is in version {version} of the format. Update Hairpin to open it.',
  notJson: 'The file is not valid JSON: {cause}',
  'field.coordinate': 'This is not a valid Hairpin track: {path} must be a number from -{far} to {far}.',
  'field.name': 'This is not a valid Hairpin track: {path} must be text of 1 to {letters} characters.',
  'field.fewerPoints': 'This is not a valid Hairpin track: {path} must have no more than {points} points.',
  'field.flag': 'This is not a valid Hairpin track: {path} must be true or false.',
  'field.point': 'This is not a valid Hairpin track: {path} must be [x, y].',
  'field.points': 'This is not a valid Hairpin track: {path} must be a list of points.',
  'field.number': 'This is not a valid Hairpin track: {path} must be a number.',
  'field.text': 'This is not a valid Hairpin track: {path} must be text.',
  'field.marks': 'This is not a valid Hairpin track: {path} may hold only # . S and F.',
  'field.list': 'This is not a valid Hairpin track: {path} must be a list.',
  'field.format': 'This is not a valid Hairpin track: {path} must be "hairpin-track".',
  'field.version': 'This is not a valid Hairpin track: {path} must be 1.',
  'field.shape': 'This is not a valid Hairpin track: {path} must be a "line" or a "map".',
  'field.whole': 'This is not a valid Hairpin track: it must be an object.',
});
