import { SeededDice } from '@hairpin/shared/dice/seeded';
import { Practice } from '@hairpin/shared/practice/practice';
import { lessonText } from '@hairpin/shared/text/en/study/lessons';
import { deltaLesson } from './delta';
import { vectorLesson } from './vector';

const ANN = { name: 'Ann', colour: 'red', number: 1 };
const scenarios = new Map([vectorLesson, deltaLesson].map((lesson) => [lesson, lesson.scenario(ANN, '')]));

/** Takes the lesson, making the first few choices by `stray`, and after that doing as the coach says. */
function attend(lesson, seed, strays = 0, stray = undefined) {
  let practice = new Practice({ ...scenarios.get(lesson), seed });
  const heard = [];
  while (practice.log.race.cars[0].status !== 'finished' && heard.length < 100) {
    const { tip, hint, backTo } = lesson.advise(practice);
    heard.push(lessonText(`${tip}.title`));
    if (heard.length <= strays && practice.prompt) practice.choose(stray(practice.prompt.choices).id);
    else if (backTo === undefined) expect(practice.choose(hint.choice)).toBe(true);
    else practice = practice.upTo(backTo);
  }
  expect(practice.log.race.cars[0].status).toBe('finished');
  return heard;
}

test('the Vector lesson teaches momentum, braking and steering in under 20 choices', () => {
  const heard = attend(vectorLesson, '');
  expect(heard).toEqual(expect.arrayContaining(['Your car keeps its speed', 'Brake early', 'Steer', 'Cross the line']));
  expect(heard.length).toBeLessThan(20);
});

test('a pupil who never brakes is told so, and is taken back to where the car can be saved', () => {
  const flatOut = (choices) => choices.find(({ id }) => id === '1,0') ?? choices[2] ?? choices[0];
  const heard = attend(vectorLesson, '', 12, flatOut);
  expect(heard.join()).toMatch(/(Too fast|Crash)!,Brake early/);
});

test.each(['one', 'two', 'three'])('the Delta lesson teaches templates, dice and gears with dice %s', (seed) => {
  const heard = attend(deltaLesson, seed);
  expect(heard).toEqual(expect.arrayContaining(['Lay a template', 'Push your luck', 'Name a gear']));
  expect(heard.length).toBeLessThan(30);
});

test.each([
  ['Vector', vectorLesson, ['a']],
  ['Delta', deltaLesson, ['a', 'b', 'c']],
])('the %s coach brings home a pupil who begins by pressing anything', (_, lesson, seeds) => {
  for (const seed of seeds) {
    const botRandom = new SeededDice(seed);
    attend(lesson, seed, 10, (choices) => choices[botRandom.roll(choices.length) - 1]);
  }
});
