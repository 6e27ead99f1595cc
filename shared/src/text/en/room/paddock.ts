import { messages } from '../../messages';

/** The page between a series’ races. */
export const paddockText = messages({
  restart: 'Start it again',
  end: 'Back to single races',
  shop: 'Shop',
  bracket: 'Bracket',
  standings: 'Standings',
  calendar: 'Calendar',
  room: 'Room',
  replay: 'Replay the last race',
  carryOn: 'Or add races to the calendar, and carry on.',
  paddock: 'Paddock',
  restartWarning: 'The standings are wiped, and the same calendar starts afresh.',
  restartCampaignWarning: 'The standings, cars and drivers are wiped, and the same calendar starts afresh.',
  endWarning: 'The standings are wiped. Seats and replays are kept.',
  endCampaignWarning: 'The standings, cars and drivers are wiped. Seats and replays are kept.',
});
