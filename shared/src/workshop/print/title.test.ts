import { wordsOf } from './title';

const set = (title: string) => wordsOf(title, (codePoint) => codePoint < 0x3000);
const leftToRight = (title: string) => set(title).map(({ text }) => text);

test('only the words that need the spare font are set in it', () => {
  const spare = set('Suzuka 鈴鹿 Сочи 🏁').filter(({ font }) => font === 'spare');
  expect(spare.map(({ text }) => text)).toEqual(['鈴鹿', '🏁']);
});

test('right-to-left words run leftwards, while their numbers and brackets read as written', () => {
  expect(leftToRight('מסלול (חדש) 12')).toEqual(['1', '2', ' ', '(', 'חדש', ')', ' ', 'מסלול']);
});

test('a title is one line', () => {
  expect(leftToRight('Up\r\n\tdown')).toEqual(['Up', ' ', 'down']);
});
