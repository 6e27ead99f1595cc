import { decide } from '../../play';

const total = ({ wheel, engine, crew }) => wheel + engine + crew;

export const inBrief = ({ status, gear, run, hitEdge, lostControl, bonus, tokens }) =>
  JSON.stringify({ status, gear, run, hitEdge, lostControl, bonus, tokens });

/** Plays car 0's choice as a room would, and says what became of the car. */
export function play(race, choice, dice) {
  const { events, race: after } = decide(race, { type: 'choose', car: 0, serial: race.serial, choice }, dice);
  const own = (type) => events.find((event) => event.type === type && event.car === 0);
  const drove = own('drove');
  const ending = () =>
    inBrief({
      ...after.cars[0],
      run: drove ? (drove.template === 'straight' && drove.test?.result === 'fail' ? 'short' : 'full') : 'none',
      hitEdge: drove?.stop === 'edge',
      lostControl: own('spun') !== undefined,
      bonus: own('offered') !== undefined,
      tokens: total(after.cars[0].damage) - total(race.cars[0].damage),
    });
  return { events, ending };
}

const passes = (test) => (test ? [test.driver.passed, test.car.passed] : []);

/** What an event says that each of its dice did, in the order rolled. */
function readings(event) {
  if (event.type === 'geared') return passes(event.shifts[0].test);
  if (event.type === 'rammed') return event.tests.flatMap(passes);
  if (event.type === 'spun') return [...passes(event.test), event.by];
  if (event.type === 'revved') return [event.die.passed];
  return event.tokens ?? passes(event.test);
}

/** The events that took exactly so many dice, without those dice; nothing if the count ends inside an event. */
function storyOf(events, dice) {
  let [rolled, end] = [0, 0];
  while (rolled < dice) rolled += readings(events[end++]).length;
  if (dice === 0 || rolled > dice) return undefined;
  return JSON.stringify(
    events.slice(0, end).map(({ test, tests, die, dice, tokens, ...rest }) => {
      return [rest, test?.result, die?.passed, tokens?.toSorted()];
    }),
  );
}

/**
 * The chance of each ending, by playing the move through `decide` with every face of every die. With `thrifty`, rolls that
 * the events report alike are followed further just once, since a single ram can go millions of ways.
 */
export function bruteForce(race, choice, { thrifty = true } = {}) {
  const told = new Map();
  const playWith = (faces) => {
    const sides = [];
    const roll = (die) => faces[sides.push(die) - 1] ?? (sides.length % die) + 1;
    const soFar = play(race, choice, { roll });
    return { ...soFar, faces, sides, read: soFar.events.flatMap(readings) };
  };

  function onward({ faces, sides, read, events, ending }) {
    const next = faces.length;
    if (next === read.length) return new Map([[ending(), 1]]);
    const story = thrifty ? storyOf(events, next) : undefined;
    if (told.has(story)) return told.get(story);
    const chances = new Map();
    const followed = new Map();
    for (let face = 1; face <= sides[next]; face++) {
      const soFar = playWith([...faces, face]);
      const reading = thrifty ? soFar.read[next] : face;
      if (!followed.has(reading)) followed.set(reading, onward(soFar));
      for (const [end, chance] of followed.get(reading))
        chances.set(end, (chances.get(end) ?? 0) + chance / sides[next]);
    }
    if (story) told.set(story, chances);
    return chances;
  }
  return onward(playWith([]));
}
