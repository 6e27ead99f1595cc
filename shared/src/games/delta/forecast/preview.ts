import { turnOnSpot } from '../placement/places';
import { hitsOf, travel } from '../placement/travel';
import { templateNeeds } from '../rules/choices';
import { carDieOdds, oddsOf } from '../rules/dice';
import { gearNeeds } from '../rules/gears';
import { legsOf } from '../rules/move';
import { gearAfterTurning, revNeeds } from '../rules/offers';
import type { DeltaChoice, DeltaRace, Preview } from '../state';
import type { Side, TemplateId } from '../tables/templates';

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

/** Where a choice goes if it goes as meant. It is quick enough for bots; what players are told comes from `forecast`. */
export function preview(race: DeltaRace, car: number, choice: DeltaChoice): Preview {
  const { at, heading, gear } = race.cars[car]!;
  const still: Preview = { path: [at], end: { at, heading }, gear, hits: [] };
  switch (choice.does) {
    case 'gear': {
      const needs = gearNeeds(race, car, gear, choice.gear);
      return { ...still, gear: choice.gear, ...(needs && { odds: oddsOf(needs) }) };
    }
    case 'template': {
      const plain = driving(race, car, choice.template, choice.side);
      if (choice.test === 'none') return plain;
      return { ...plain, odds: oddsOf(templateNeeds(race, car, choice.template, gear)) };
    }
    case 'boost':
      return driving(race, car, 'boost', 0);
    case 'rev':
      return { ...driving(race, car, 'boost', 0), odds: carDieOdds(revNeeds(race, car)) };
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
