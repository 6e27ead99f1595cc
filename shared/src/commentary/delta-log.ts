import { RULES_VERSION } from '../engine/setup';
import { lapOf } from '../engine/standings';
import { templateNeeds } from '../games/delta/rules/choices';
import { successes } from '../games/delta/rules/dice';
import type { DeltaEvent, DeltaRace, Die, Shift, Test } from '../games/delta/state';
import { distance } from '../geometry/point';
import { carText } from '../text/en/games/cars';
import { damageText } from '../text/en/games/damage';
import { logText as t } from '../text/en/games/race-log';
import { list } from '../text/messages';
import { headingInWords, nameOf, needInWords, sideOf, templateInWords } from './words';

type EventOf<T extends DeltaEvent['type']> = Extract<DeltaEvent, { readonly type: T }>;

const verdictOf = ({ passed }: Die): 'passed' | 'missed' => (passed ? 'passed' : 'missed');

const dieValues = (race: DeltaRace, { face, need }: Die): { face: number; need: string } => ({
  face,
  need: needInWords(race, need),
});

function diceInWords(race: DeltaRace, test: Test): string {
  const dice = (['driver', 'car'] as const).map((kind) =>
    t(`die.${kind}.${verdictOf(test[kind])}`, dieValues(race, test[kind])),
  );
  return list(dice, 'unit');
}

const tellTest = (race: DeltaRace, test: Test, penalty = 0): string =>
  t('test', { stat: carText(`stat.${test.stat}`), penalty, dice: diceInWords(race, test), result: test.result });

function tellShift(race: DeltaRace, { car, named, gear, test }: Shift): string {
  const name = nameOf(race, car);
  const outcome = gear === race.cars[car]!.gear ? 'kept' : 'changed';
  if (!test) return t(`shift.${outcome}`, { name, gear });
  return [t(`testedShift.${outcome}`, { name, named, gear }), tellTest(race, test)].join(' ');
}

/** Such as "4 then 2". */
const orderRollsInWords = (faces: readonly number[]): string =>
  faces.map(String).reduce((earlier, face) => t('phase.reroll', { earlier, face }));

function tellOrder(race: DeltaRace, { order, rolls }: EventOf<'phase'>): string {
  const phase = race.phase + 1;
  if (order.length === 1) return t('phase.alone', { phase, name: nameOf(race, order[0]!) });
  const entries = order.map((car, i) =>
    t('phase.entry', { name: nameOf(race, car), rolls: orderRollsInWords(rolls[i]!) }),
  );
  const told = t('phase.order', { phase, entries: list(entries, 'unit') });
  const tiedWithoutReroll = rolls.some((mine, i) => i > 0 && mine[0] === rolls[i - 1]![0] && mine.length === 1);
  return tiedWithoutReroll ? [told, t('phase.tie')].join(' ') : told;
}

function tellDrive(race: DeltaRace, { car, template, side, test, to, stop }: EventOf<'drove'>): string {
  const lap = lapOf(race, car);
  const ending = stop ?? (to.gates >= lap * race.track.gates.length ? 'lap' : 'plain');
  const values = { name: nameOf(race, car), lap: lap + 1 };
  const cm = Math.round(distance(race.cars[car]!.at, to.at) / 10);
  if (template === 'boost') return t(`boosted.${ending}`, { ...values, cm });
  const move = t(`drove.${ending}`, { ...values, template: templateInWords(template, side) });
  if (!test) return move;
  // The event has what each die needed, but not why. Today's rules can explain only a move that was made under them.
  const current = race.rulesVersion === RULES_VERSION;
  const penalty = current ? templateNeeds(race, car, template, race.cars[car]!.gear).penalty : 0;
  const slipped = template === 'straight' && test.result === 'fail' ? [t('slipped', { cm })] : [];
  return [move, tellTest(race, test, penalty), ...slipped].join(' ');
}

function tellRam(race: DeltaRace, { car, struck, tests, loser, how, pushes, gear }: EventOf<'rammed'>): string {
  const [name, victim] = [nameOf(race, car), nameOf(race, struck)];
  const scores = t('ram.scores', {
    name,
    score: successes(tests[0]),
    dice: diceInWords(race, tests[0]),
    victim,
    victimScore: successes(tests[1]),
    victimDice: diceInWords(race, tests[1]),
  });
  const others = pushes.slice(1).map((push) => nameOf(race, push.car));
  const push = { victim, how, pushed: others.length, others: list(others) };
  const eighths = (pushes[0]!.heading - race.cars[struck]!.heading) & 7;
  const outcome =
    loser === null
      ? t('ram.tied', { ...push, degrees: 45 * Math.min(eighths, 8 - eighths), gear })
      : t('ram.lost', { ...push, loser: nameOf(race, loser) });
  return [t('ram', { name, victim }), scores, outcome].join(' ');
}

function tellSpinResult({ test, die, by, gear }: EventOf<'spun'>): string {
  if (by === 0) return t('spun.caught', { gear });
  return test.result === 'success'
    ? t('spun.skid', { die, degrees: Math.abs(by) * 45, side: sideOf(by), gear })
    : t('spun.spin', { die, degrees: by * 45, gear });
}

/** The log's sentence for an event, given the race before it. */
export function tellDelta(race: DeltaRace, event: DeltaEvent): string | undefined {
  const name = 'car' in event ? nameOf(race, event.car) : '';
  switch (event.type) {
    case 'lined': {
      const grid = event.slots.map((_, slot) => nameOf(race, event.slots.indexOf(slot)));
      const cars = { names: list(grid), count: grid.length };
      return event.gear > 0 ? t('lined.rolling', { ...cars, gear: event.gear }) : t('lined.standing', cars);
    }
    case 'turn':
      return t('turn', { turn: race.turn + 1 });
    case 'geared':
      return event.shifts.map((shift) => tellShift(race, shift)).join(' ');
    case 'phase':
      return tellOrder(race, event);
    case 'named':
      return t('named', { by: nameOf(race, event.by), name });
    case 'drove':
      return tellDrive(race, event);
    case 'rammed':
      return tellRam(race, event);
    case 'spun':
      return [t('spun', { name }), tellTest(race, event.test), tellSpinResult(event)].join(' ');
    case 'offered':
      return undefined;
    case 'turned': {
      const { how, by, to, gear } = event;
      return how === 'pivot'
        ? t('turned.pivot', { name, heading: headingInWords(to.heading) })
        : t(`turned.${how}`, { name, degrees: Math.abs(by) * 45, side: sideOf(by), gear });
    }
    case 'revved':
      return t(`revved.${verdictOf(event.die)}`, {
        name,
        stat: carText(`stat.${event.stat}`),
        ...dieValues(race, event.die),
      });
    case 'stopped':
      return t('stopped', { name });
    case 'declined':
      return t(`declined.${race.offers.find(({ car }) => car === event.car)?.kind ?? 'bonus'}`, { name });
    case 'damaged': {
      const tokens = event.tokens.map((token, i) =>
        t('tokenRolled', { token: damageText(token), face: event.dice[i]! }),
      );
      return t(`damaged.${event.cause}`, { name, count: tokens.length, tokens: list(tokens) });
    }
    case 'wrecked':
      return t('wrecked', { name });
  }
}
