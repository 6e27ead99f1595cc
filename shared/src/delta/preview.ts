import { templateNeeds } from './choices';
import { carDieOdds, oddsOf } from './dice';
import { gearAfter, gearNeeds } from './gears';
import { bonusesFor, legsOf } from './move';
import { gearAfterTurning, revNeeds } from './offers';
import { turnOnSpot } from './places';
import type { DeltaChoice, DeltaRace, Preview, Result, TemplateChoice } from './state';
import type { Side, TemplateId } from './templates';
import { hitsOf, travel } from './travel';

function driving(race: DeltaRace, car: number, template: TemplateId | 'boost', side: Side): Preview {
  const { at, gear } = race.cars[car]!;
  const path = travel(race, race.cars[car]!, legsOf(template), side);
  return {
    path: [at, ...path.runs.map(({ to }) => to)],
    end: { at: path.at, heading: path.heading },
    gear: path.stop === 'edge' ? 0 : gear,
    hits: hitsOf(race, car, path).map((hit) => hit.car),
    ...(path.stop && { stop: path.stop }),
  };
}

function templateOutcomes(race: DeltaRace, car: number, choice: TemplateChoice): Record<Result, string> {
  if (choice.template === 'straight') return { success: 'may boost', partial: 'moves', fail: 'moves only 8 cm' };
  const success = choice.template === 'brake' ? 'may drift or skid' : 'may drift or boost';
  return {
    success,
    partial: bonusesFor(race, car, choice, 'partial').length > 0 ? success : 'moves',
    fail: 'loses control',
  };
}

/** What a choice would do, and its exact odds, worked out by the code that resolves it. */
export function preview(race: DeltaRace, car: number, choice: DeltaChoice): Preview {
  const { at, heading, gear } = race.cars[car]!;
  const still: Preview = { path: [at], end: { at, heading }, gear, hits: [] };
  switch (choice.does) {
    case 'gear': {
      const needs = gearNeeds(race, car, gear, choice.gear);
      if (!needs) return { ...still, gear: choice.gear };
      const gives = (result: Result): string => `gear ${gearAfter(gear, choice.gear, result)}`;
      const outcomes = { success: gives('success'), partial: gives('partial'), fail: `stays in ${gives('fail')}` };
      return { ...still, gear: choice.gear, odds: oddsOf(needs), outcomes };
    }
    case 'template': {
      const plain = driving(race, car, choice.template, choice.side);
      if (choice.test === 'none') return plain;
      const odds = oddsOf(templateNeeds(race, car, choice.template, gear));
      return { ...plain, odds, outcomes: templateOutcomes(race, car, choice) };
    }
    case 'boost':
      return driving(race, car, 'boost', 0);
    case 'rev': {
      const outcomes = { success: 'boosts', fail: 'stays put' };
      return { ...driving(race, car, 'boost', 0), odds: carDieOdds(revNeeds(race, car)), outcomes };
    }
    case 'pivot':
    case 'drift':
    case 'skid': {
      const to = turnOnSpot(race, car, choice.by);
      return { ...still, end: { at: to.at, heading: to.heading }, gear: gearAfterTurning(race, car, choice) };
    }
    case 'stop':
      return { ...still, gear: 0 };
    case 'name':
    case 'pass':
      return still;
  }
}
