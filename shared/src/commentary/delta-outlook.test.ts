import { outlook } from '../games/delta/forecast/outlook';
import { choiceOf, laidOut } from '../games/delta/testing/layouts';
import { meetingTags } from './delta-outlook';

const tags = (race, id) => meetingTags(race, outlook(race, 0, choiceOf(race, id)));

test('on the board a rival goes by its number, and what a slipped clutch would miss is only possible', () => {
  const race = laidOut([{}, { at: [700, 300] }]);
  expect(tags(race, 'straight')).toEqual(['Rams 2']);
  expect(tags(race, 'straight!')).toEqual(['May ram 2']);
  expect(tags(laidOut([{ at: [1880, 300] }]), 'straight!')).toEqual(['May finish']);
  expect(tags(laidOut([{ at: [500, 120], heading: 6 }]), 'straight')).toEqual(['Hits the edge']);
  expect(tags(laidOut([{}]), 'straight')).toEqual([]);
});
