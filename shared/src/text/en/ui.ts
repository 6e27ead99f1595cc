import { messages } from '../messages';

export const uiText = messages({
  close: 'Close',
  sure: 'Are you sure?',
  cancel: 'Cancel',
  loading: 'Loading…',
  light: 'Light theme',
  dark: 'Dark theme',
  tab: '{title} · Hairpin',
  locked: 'This room has a password',
  askHost: 'The host can tell you what it is.',
  password: 'Password',
  wrong: 'That is not the password. Try again.',
  enter: 'Go in',
  copied: 'Link copied',
  notCopied: 'This browser would not copy it. Select the text and copy it.',
  dropHere: 'Drop a track to open it, or a picture to trace it',
  dropElsewhere: 'To open a track, drop it on the home page or in the editor.',
  oneFile: 'One file at a time: this is {name}.',
  notLoaded: 'This part did not load',
  checkConnection: 'Check your connection, then try again.',
  retry: 'Try again',
});
