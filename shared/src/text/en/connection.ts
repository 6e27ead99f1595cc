import { messages } from '../messages';

export const connectionText = messages({
  offline: 'The server cannot be reached. Check your connection, then try again.',
});
