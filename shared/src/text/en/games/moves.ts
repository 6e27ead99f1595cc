import { messages } from '../../messages';

/** The names of Delta’s templates and headings. */
export const moveText = messages({
  'template.brake': 'Brake',
  'template.straight': 'Straight',
  'template.gentle': 'Gentle',
  'template.swerve': 'Swerve',
  'template.sharp': 'Sharp',
  'template.tight': 'Tight',
  'template.uturn': 'U-turn',
  left: '{template} left',
  right: '{template} right',

  'heading.east': 'east',
  'heading.south-east': 'south-east',
  'heading.south': 'south',
  'heading.south-west': 'south-west',
  'heading.west': 'west',
  'heading.north-west': 'north-west',
  'heading.north': 'north',
  'heading.north-east': 'north-east',
});
