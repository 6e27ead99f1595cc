import { messages } from '../../messages';

/** The host’s settings for who can come in. */
export const accessText = messages({
  passwordSet: 'Password set',
  passwordRemoved: 'Password removed',
  newPassword: 'New password',
  password: 'Password',
  setPassword: 'Set password',
  set: 'Set',
  removePassword: 'Remove password',
  isLocked: 'Locked',
  isListed: 'Listed',
  replaced: 'The old links let nobody new in.',
  title: 'Who can come in',
  anyone: 'Anyone with the link',
  replace: 'Replace links',
  replaceWarning:
    'Players stay, and so does anyone who is here by the invite. Other watchers and the TV need the new link, and links to past races stop working.',
  delete: 'Delete room',
  deleteWarning: 'The room, its chat and its past races will be gone for everyone.',
  locked: 'Lock the room',
  lockedHint: 'Nobody new can come in.',
  spectators: 'Allow spectators',
  spectatorChat: 'Spectators may chat',
  listed: 'List under “Watch live”',
  listedHint: 'Anyone on the home page can watch, unless there is a lock or a password.',
});
