import { messages } from '../../messages';

/** The question before a start, when a player is away. */
export const awayDialogText = messages({
  title: '{names} {n, plural, one {is} other {are}} away',
  allHere: 'Everyone is here now',
  start: 'Start',
  sitOut: 'Sit them out and start',
  knockedOut: 'That puts them out of the knockout.',
  missRace: 'They miss only this race.',
  startWith: 'Start with them',
  botDrives: 'After a minute, a bot drives until they come. If they never do, the car scores nothing.',
  raceWaits: 'The race waits for their moves.',
  wait: 'Wait for them',
});
