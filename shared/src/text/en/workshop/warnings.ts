import { messages } from '../../messages';

/** What is worth knowing about a track that can be raced. */
export const warningText = messages({
  vectorOnly: 'This track is for Vector only: Delta needs a road {width} squares wide all the way.',
  unusedStarts: 'Some start squares have no road to the finish, and are not used.',
  smallField: 'The start has room for only {cars, plural, one {# {game} car} other {# {game} cars}}.',
});
