import * as fc from 'fast-check';
import { read } from './testing/samples';
import { readTextMap } from './text-map';

const FORMS: [string, (rows: number, columns: number) => string[], string][] = [
  ['a width line and a height line', (rows, columns) => [`${columns}`, `${rows}`], 'X SG'],
  ['"dim: rows columns"', (rows, columns) => [`dim: ${rows} ${columns}`], 'x.sg'],
  ['settings and a rule', () => ['discount 1.0', 'maxCost 1000', '---'], '@ sf'],
  ['"rows,columns"', (rows, columns) => [`${rows},${columns}`], '#.SF'],
  ['no header', () => [], '#.SF'],
];

test.each(FORMS)('a map with %s is read square for square', async (_, header, marks) => {
  const middle = fc.array(fc.stringMatching(/^[#.]{6}$/), { maxLength: 6 });
  await fc.assert(
    fc.property(middle, fc.constantFrom('\n', '\r\n'), fc.boolean(), (drawn, newline, ended) => {
      const rows = ['S.F###', ...drawn];
      const body = rows.map((row) => [...row].map((mark) => marks['#.SF'.indexOf(mark)]).join(''));
      const text = [...header(rows.length, 6), ...body].join(newline) + (ended ? newline : '');
      expect(read(text).file.shape).toEqual({ kind: 'map', rows });
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('o and P are road', () => {
  expect(readTextMap('4\n1\nSoPG').shape.rows).toEqual(['S..F']);
});

test('trailing spaces that an editor stripped are put back, with a warning', () => {
  expect(readTextMap('4\n2\nS\nXXXG')).toEqual({
    shape: { kind: 'map', rows: ['S...', '###F'] },
    warnings: ['Rows shorter than 4 squares were filled out with road.'],
  });
});

test('where dots are road, trailing spaces are not', () => {
  expect(readTextMap('S.  \n..F \n').shape.rows).toEqual(['S.#', '..F']);
});

test('a header that does not match the map gives a warning', () => {
  expect(readTextMap('3,4\nS..F').warnings).toEqual([
    'The header gives 4 columns and 3 rows, but the map has 4 and 1.',
  ]);
});

test('an unknown character is named, with its line and column', () => {
  expect(() => read('2,4\nS..F\n#.?#')).toThrow('Line 3, column 3: unknown character "?"');
  expect(() => read('S.\t.F')).toThrow('Line 1, column 3: unknown character U+0009');
});

test.each(['1001\n1\nSG', `S${'.'.repeat(999)}F`, `S\n${'.\n'.repeat(999)}F`])(
  'a map past the limit is refused',
  (text) => {
    expect(() => read(text)).toThrow(/1,000 x 1,000/);
  },
);
