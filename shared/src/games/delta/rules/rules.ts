import { type Dice, drawLots } from '../../../dice/dice';
import { type CommonEvent, NEW_RACER, newRace, runningCars, stallEvents } from '../../../engine/race';
import type { Rules } from '../../../engine/rules';
import { placeOf } from '../placement/places';
import type { DeltaCar, DeltaEvent, DeltaPrompt, DeltaRace, DeltaSetup, NameChoice, Shift } from '../state';
import { NO_DAMAGE } from '../tables/cars';
import { applyDelta } from './apply';
import { templateChoices } from './choices';
import { gearChoices, shift } from './gears';
import { MoveInterpreter } from './instructions';
import { playTemplate } from './move';
import { answerOffer, offerChoices, openOffer } from './offers';
import { canMove, rollOrder, stillToMove } from './order';

const STALL_LIMIT = 8;
const ROLLING_GEAR = 3;

const isRolling = (race: DeltaRace): boolean => !race.options.includes('standing-start');

function lineUp(race: DeltaRace, dice: Dice): DeltaEvent {
  const slots = drawLots([...race.cars.keys()], dice);
  const places = slots.map((slot) => placeOf(race, { ...race.track.grid[slot]!, gates: 0 }));
  return { type: 'lined', slots, places, gear: isRolling(race) ? ROLLING_GEAR : 0 };
}

/** The next sub-phase in which anyone moves, or else the next turn. */
function advance(race: DeltaRace, dice: Dice): (DeltaEvent | CommonEvent)[] {
  const running = runningCars(race);
  const movers = running.filter((car) => canMove(race, car, race.phase + 1));
  if (movers.length > 0) return [rollOrder(race, movers, dice)];
  const stalls = stallEvents(race, STALL_LIMIT);
  return stalls.length > 0 || running.length === 0 ? stalls : [{ type: 'turn', geared: false }];
}

function movePrompt(race: DeltaRace): DeltaPrompt[] {
  const [holder, ...lower] = stillToMove(race);
  if (holder === undefined) return [];
  const { named } = race;
  if (named !== null && canMove(race, named, race.phase)) {
    return [{ kind: 'template', car: named, choices: templateChoices(race, named) }];
  }
  const names = lower.map((car): NameChoice => ({ id: `name-${car}`, does: 'name', car }));
  return [{ kind: 'template', car: holder, choices: [...templateChoices(race, holder), ...names] }];
}

export const deltaRules: Rules<DeltaRace, DeltaEvent, DeltaPrompt> = {
  open(setup: DeltaSetup, track) {
    const cars = setup.entrants.map(({ damage = NO_DAMAGE }, car): DeltaCar => {
      const { at, heading } = track.grid[car]!;
      return { ...NEW_RACER, at, heading, gear: 0, damage: setup.options.includes('damage') ? damage : NO_DAMAGE };
    });
    const turn = { turn: 0, phase: 0, geared: false, order: [], named: null, offers: [], shaken: [] };
    return { ...newRace(setup, track, cars), slots: [], ...turn, arrivals: [] };
  },

  next(race, dice) {
    if (race.turn === 0) return [lineUp(race, dice), { type: 'turn', geared: isRolling(race) }];
    if (race.arrivals.length > race.placed.length) {
      return race.arrivals.slice(race.placed.length).map((car) => ({ type: 'placed', car }));
    }
    return openOffer(race) || !race.geared || stillToMove(race).length > 0 ? [] : advance(race, dice);
  },

  ask(race) {
    const offer = openOffer(race);
    if (offer) return [{ kind: offer.kind, car: offer.car, choices: offerChoices(race, offer) }];
    if (race.geared) return movePrompt(race);
    return race.turn === 0
      ? []
      : runningCars(race).map((car) => ({ kind: 'gear', car, choices: gearChoices(race, car) }));
  },

  resolve(race, answers, dice) {
    const interpreter = new MoveInterpreter(race, dice);
    const shifts: Shift[] = [];
    for (const { prompt, choice } of answers) {
      const { car } = prompt;
      if (choice.does === 'gear') shifts.push(shift(race, car, choice.gear, dice));
      else if (choice.does === 'template') playTemplate(interpreter, car, choice);
      else if (choice.does === 'name') interpreter.add({ type: 'named', car: choice.car, by: car });
      else answerOffer(interpreter, car, choice);
    }
    return shifts.length > 0 ? [{ type: 'geared', shifts }] : interpreter.events;
  },

  apply: applyDelta,
};
