import { messages } from '../../messages';

/** What a race’s screen says about its series. */
export const seriesResultText = messages({
  through: 'Through',
  out: 'Out',
  champion: 'Champion',
  result: 'Result',
  points: 'Points',
  prize: 'Prize',
  uncounted: 'This race does not count, and will be run again.',
  continue: 'Continue',
  'to.podium': 'On to the podium',
  'to.shop': 'On to the shop',
  'to.bracket': 'On to the bracket',
  'to.standings': 'On to the standings',
  'standings.championship': 'Championship standings',
  'standings.knockout': 'Knockout standings',
  'standings.campaign': 'Campaign standings',
});
