import { list, messages } from './messages';

const t = messages({
  laps: '{laps, plural, one {# lap} other {# laps}}',
  place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  ask: 'Ask <b>{name}</b> for the link.',
  wins: '{name} wins!',
});

test('counts and places take the form that their number calls for', () => {
  expect([0, 1, 2].map((laps) => t('laps', { laps }))).toEqual(['0 laps', '1 lap', '2 laps']);
  expect([1, 2, 3, 11, 22].map((place) => t('place', { place }))).toEqual(['1st', '2nd', '3rd', '11th', '22nd']);
});

test('a name that looks like a message stays as it was typed', () => {
  expect(t('wins', { name: '<b>{name}</b> #' })).toBe('<b>{name}</b> # wins!');
});

test('a tag hands what it encloses to its function', () => {
  expect(t.rich('ask', { name: 'Ann', b: (bold) => ({ bold }) })).toEqual([
    'Ask ',
    { bold: ['Ann'] },
    ' for the link.',
  ]);
});

test('a list has no comma before its last item', () => {
  expect([list(['Ann', 'Ben', 'Cat']), list(['1', '2'], 'disjunction')]).toEqual(['Ann, Ben and Cat', '1 or 2']);
});
