import { messages } from '../messages';

export const connectionText = messages({
  offline: 'The server cannot be reached. Check your connection, then try again.',
  moveLost: 'Your move did not reach the server. Choose again.',
});
