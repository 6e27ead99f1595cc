import { RULES_VERSION } from '../engine/setup';
import { lapOf } from '../engine/standings';
import { templateNeeds } from '../games/delta/rules/choices';
import { needInWords, successes } from '../games/delta/rules/dice';
import type { DamageCause, DeltaEvent, DeltaRace, Die, Shift, Test } from '../games/delta/state';
import { STAT_NAMES } from '../games/delta/tables/cars';
import { distance } from '../geometry/point';
import { counted, headingInWords, listed, nameOf, sideInWords, templateInWords } from './words';

type Of<T extends DeltaEvent['type']> = Extract<DeltaEvent, { readonly type: T }>;

const dieInWords = (race: DeltaRace, { face, need, passed }: Die): string =>
  `${face} ${passed ? 'makes' : 'misses'} ${needInWords(race, need)}`;

const diceInWords = (race: DeltaRace, { driver, car }: Test): string =>
  `driver’s ${dieInWords(race, driver)}, car’s ${dieInWords(race, car)}`;

function testInWords(race: DeltaRace, test: Test, penalty = 0): string {
  const speeding = penalty > 0 ? ` at −${penalty} for speed` : '';
  return `${STAT_NAMES[test.stat]} test${speeding}: ${diceInWords(race, test)}, a ${test.result}.`;
}

function tellShift(race: DeltaRace, { car, named, gear, test }: Shift): string {
  const name = nameOf(race, car);
  const outcome = `${gear === race.cars[car]!.gear ? 'stays in' : 'takes'} gear ${gear}`;
  return test ? `${name} tries for gear ${named} and ${outcome}. ${testInWords(race, test)}` : `${name} ${outcome}.`;
}

function tellOrder(race: DeltaRace, { order, rolls }: Of<'phase'>): string {
  const heading = `Sub-phase ${race.phase + 1}`;
  if (order.length === 1) return `${heading}: only ${nameOf(race, order[0]!)} moves.`;
  const entries = order.map((car, i) => `${nameOf(race, car)} ${rolls[i]!.join(' then ')}`);
  const onMerit = rolls.some((mine, i) => i > 0 && mine[0] === rolls[i - 1]![0] && mine.length === 1);
  return `${heading}, order rolled: ${entries.join(', ')}.${onMerit ? ' A tie goes by driver, then gear, then car.' : ''}`;
}

function tellDrive(race: DeltaRace, { car, template, side, test, to, stop }: Of<'drove'>): string {
  const lap = lapOf(race, car);
  const newLap = to.gates >= lap * race.track.gates.length ? ` and starts lap ${lap + 1}` : '';
  const ending = stop ? { edge: ', hits the edge and stops', finish: ' and crosses the finish line' }[stop] : newLap;
  const straightRun = `${Math.round(distance(race.cars[car]!.at, to.at) / 10)} cm`;
  if (template === 'boost') return `${nameOf(race, car)} boosts ${straightRun}${ending}.`;
  const move = `${nameOf(race, car)} drives a ${templateInWords(template, side)}${ending}.`;
  if (!test) return move;
  // The event has what each die needed, but not why. Today's rules can explain only a move that was made under them.
  const current = race.rulesVersion === RULES_VERSION;
  const penalty = current ? templateNeeds(race, car, template, race.cars[car]!.gear).penalty : 0;
  const slipped = template === 'straight' && test.result === 'fail' ? ` The clutch slips: only ${straightRun}.` : '';
  return `${move} ${testInWords(race, test, penalty)}${slipped}`;
}

const PUSHED: Readonly<Record<Of<'rammed'>['how'], string>> = {
  shunted: 'shunted forward',
  aside: 'moved aside',
  nearest: 'squeezed into the nearest free place',
};

function tellRam(race: DeltaRace, { car, struck, tests, loser, how, pushes, gear }: Of<'rammed'>): string {
  const victim = nameOf(race, struck);
  const scores = [car, struck].map(
    (who, i) => `${nameOf(race, who)} scores ${successes(tests[i]!)} (${diceInWords(race, tests[i]!)})`,
  );
  const carried = pushes.slice(1).map((push) => nameOf(race, push.car));
  const pushed = `${victim} is ${PUSHED[how]}${carried.length > 0 ? `, pushing ${listed(carried)}` : ''}`;
  const eighths = (pushes[0]!.heading - race.cars[struck]!.heading) & 7;
  const outcome =
    loser === null
      ? `A tie: ${pushed}, and is turned ${45 * Math.min(eighths, 8 - eighths)}° in gear ${gear}.`
      : `${pushed}, and ${nameOf(race, loser)} loses the ram.`;
  return `${nameOf(race, car)} rams ${victim}! Both test Handling: ${scores.join('; ')}. ${outcome}`;
}

function tellSpin(race: DeltaRace, { car, test, die, by, gear }: Of<'spun'>): string {
  const swing =
    test.result === 'success' ? `skids ${Math.abs(by) * 45}° ${sideInWords(by)}` : `spins ${by * 45}° clockwise`;
  const fate = by === 0 ? 'With a cool head the car is caught' : `On a ${die} the car ${swing}`;
  const outcome = `${fate}, and is left in gear ${gear}.`;
  return `${nameOf(race, car)} loses control. ${testInWords(race, test)} ${outcome}`;
}

const CAUSES: Readonly<Record<DamageCause, string>> = {
  ram: 'is dented in the ram',
  'head-on': 'is hit head-on',
  'heavy-ram': 'is hit hard, in a very different gear,',
  edge: 'is damaged by the edge',
  flip: 'flips',
};

/** The log's sentence for an event, given the race before it. */
export function tellDelta(race: DeltaRace, event: DeltaEvent): string | undefined {
  const name = 'car' in event ? nameOf(race, event.car) : '';
  switch (event.type) {
    case 'lined': {
      const grid = event.slots.map((_, slot) => nameOf(race, event.slots.indexOf(slot)));
      const start = event.gear > 0 ? `a rolling start in gear ${event.gear}` : 'a standing start';
      return `${listed(grid)} ${grid.length > 1 ? 'line' : 'lines'} up for ${start}.`;
    }
    case 'turn':
      return `Turn ${race.turn + 1}.`;
    case 'geared':
      return event.shifts.map((shift) => tellShift(race, shift)).join(' ');
    case 'phase':
      return tellOrder(race, event);
    case 'named':
      return `${nameOf(race, event.by)} makes ${name} move first.`;
    case 'drove':
      return tellDrive(race, event);
    case 'rammed':
      return tellRam(race, event);
    case 'spun':
      return tellSpin(race, event);
    case 'offered':
      return undefined;
    case 'turned':
      return event.how === 'pivot'
        ? `${name} turns on the spot to face ${headingInWords(event.to.heading)}.`
        : `${name} ${event.how}s ${Math.abs(event.by) * 45}° ${sideInWords(event.by)}, and is in gear ${event.gear}.`;
    case 'revved': {
      const roll = `on ${STAT_NAMES[event.stat]}: car’s ${dieInWords(race, event.die)}`;
      return `${name} rolls for a boost ${roll}${event.die.passed ? '' : ', so no boost'}.`;
    }
    case 'stopped':
      return `${name} stops dead.`;
    case 'declined': {
      const kind = race.offers.find(({ car }) => car === event.car)?.kind ?? 'bonus';
      return `${name} ${{ bonus: 'takes no bonus', stop: 'rolls on', pivot: 'keeps the same heading' }[kind]}.`;
    }
    case 'damaged': {
      const tokens = event.tokens.map((token, i) => `${token} (rolled ${event.dice[i]})`);
      return `${name} ${CAUSES[event.cause]} and takes ${counted(tokens.length, 'token')}: ${listed(tokens)}.`;
    }
    case 'wrecked':
      return `${name} is wrecked, and out of the race!`;
  }
}
