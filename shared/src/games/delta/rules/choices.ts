import type { DeltaRace, TemplateChoice } from '../state';
import type { Occasion } from '../tables/skills';
import { isTurn, type Side, TEMPLATE_IDS, TEMPLATES, type TemplateId } from '../tables/templates';
import { diceRule, type Needs, needsOf, statFaces } from './dice';

/** How many of a d6's faces pass the car's Handling. On a d10 it is the same share, rounded. */
function gripOf(race: DeltaRace, car: number): number {
  const rule = diceRule(race);
  return Math.round((6 * statFaces(rule, race.entrants[car]!.car, 'handling')) / rule.sides);
}

/** The gear from which this car must test a template. */
export const mustTestFrom = (race: DeltaRace, car: number, template: TemplateId): number =>
  isTurn(template) && race.options.includes('linked-handling') ? gripOf(race, car) + 1 : TEMPLATES[template].testFrom;

function occasionOf(template: TemplateId): Occasion {
  if (isTurn(template)) return 'turn';
  return template === 'brake' ? 'brake' : 'boost';
}

/** The test for a template in this gear. Each gear above a turn's must-test gear is a penalty of 1. */
export function templateNeeds(race: DeltaRace, car: number, template: TemplateId, gear: number): Needs {
  const penalty = isTurn(template) ? Math.max(0, gear - mustTestFrom(race, car, template)) : 0;
  return needsOf(race, car, TEMPLATES[template].stat, occasionOf(template), penalty);
}

function variants(template: TemplateId, tests: readonly TemplateChoice['test'][]): TemplateChoice[] {
  const sides: Side[] = isTurn(template) ? [-1, 1] : [0];
  return sides.flatMap((side) =>
    tests.map((test): TemplateChoice => {
      const id = `${template}${['-l', '', '-r'][side + 1]}${test === 'optional' ? '!' : ''}`;
      return { id, does: 'template', template, side, test };
    }),
  );
}

const CHOICES_BY_TEMPLATE = TEMPLATE_IDS.map((template) => ({
  template,
  forced: variants(template, ['forced']),
  unforced: variants(template, ['none', 'optional']),
}));

/** Every template is always legal, even one that hits the edge or another car. */
export function templateChoices(race: DeltaRace, car: number, gear: number = race.cars[car]!.gear): TemplateChoice[] {
  const expansion = race.options.includes('expansion');
  const choices: TemplateChoice[] = [];
  for (const { template, forced, unforced } of CHOICES_BY_TEMPLATE) {
    if (TEMPLATES[template].expansion && !expansion) continue;
    choices.push(...(gear >= mustTestFrom(race, car, template) ? forced : unforced));
  }
  return choices;
}
