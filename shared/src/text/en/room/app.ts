import { messages } from '../../messages';

/** The pages for a wrong address, a crash and a room that does not open. */
export const appText = messages({
  crashTab: 'Spun off',
  crash: 'This page spun off',
  crashText: 'Reloading puts it back on the road.',
  reload: 'Reload',
  noPage: 'Wrong turn',
  noPageText: 'There is no page here. Check that the link is whole.',
  home: 'Go to the home page',

  joining: 'Joining the room…',
  'not-found': 'No room at this link',
  'not-found.text':
    'The link may be cut short, or the host may have replaced it. Ask for a new one, or open a room of your own.',
  deleted: 'This room is closed',
  'deleted.text': 'The host deleted it. You can open one of your own.',
  removed: 'The host removed you',
  'removed.text': 'You can open a room of your own from the home page.',
  locked: 'This room is locked',
  'locked.text': 'Ask the host to unlock it.',
  full: 'This room is full',
  'full.text': 'Wait for someone to leave.',
  'no-spectators': 'No spectators just now',
  'no-spectators.text': 'Ask the host for a seat, or to let spectators in.',
  'bad-pass': 'This seat link no longer works',
  'bad-pass.text':
    'It works only once, and not for long. Make another on the old device, or go in and ask the host for your seat.',
  offline: 'The server is out of reach',
  'offline.text': 'Check your connection. This page keeps trying, and lets you in as soon as it can.',
  refused: 'The room did not open',
  anyway: 'Go in anyway',
  retry: 'Try again',
  password: 'Password',
});
