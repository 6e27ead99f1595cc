import { placeOf } from '../placement/places';
import { travel } from '../placement/travel';
import type { BonusId, DeltaRace, Result, TemplateChoice, Test } from '../state';
import { isTurn, type Leg, SHORT_RUN, type Side, TEMPLATES, type TemplateId } from '../tables/templates';
import { templateNeeds } from './choices';
import { loseControl } from './control';
import { dealDamage, edgeTokens } from './damage';
import { type Instruction, isRunning, type MoveInterpreter, type MoveRule, testInstruction } from './instructions';
import { lostRam, rams } from './ram';

/** The path of a template or a boost, given its roll. */
export const legsOf = (template: TemplateId | 'boost', result?: Result): readonly Leg[] =>
  template === 'boost' || (template === 'straight' && result === 'fail') ? SHORT_RUN : TEMPLATES[template].legs;

/** A Straight that fails only slips its clutch. */
const losesControl = (template: TemplateId | 'boost', result?: Result): boolean =>
  result === 'fail' && template !== 'straight';

/** A bonus drift goes the way of the template's last turn. */
export const driftOf = (template: TemplateId, side: Side): number =>
  Math.sign(TEMPLATES[template].legs.at(-1)![0] * side);

/** What a roll lets the player do after the template. */
function bonusesFor(race: DeltaRace, car: number, { template, side }: TemplateChoice, result: Result): BonusId[] {
  if (result === 'fail') return [];
  if (!isTurn(template)) {
    if (result === 'partial') return [];
    return template === 'straight' ? ['boost'] : ['drift-l', 'drift-r', 'skid-l', 'skid-r'];
  }
  const drift = driftOf(template, side) < 0 ? 'drift-l' : 'drift-r';
  return result === 'success' || race.entrants[car]!.driver.skills.includes('drift') ? [drift, 'rev'] : [];
}

/** Travel, rams, then any loss of control. A car that comes through is offered the bonuses. */
export const run =
  (car: number, template: TemplateId | 'boost', side: Side, test?: Test, bonuses: readonly BonusId[] = []): MoveRule =>
  ({ race: before }) => {
    const { gear } = before.cars[car]!;
    const path = travel(before, before.cars[car]!, legsOf(template, test?.result), side);
    const { stop } = path;
    const via = path.runs.slice(1).map(({ from }) => from);
    const to = placeOf(before, path);
    const ending: MoveRule = ({ race, events }) => {
      if (stop) return stop === 'edge' ? [dealDamage(car, 'edge', edgeTokens(gear))] : [];
      if (lostRam(events, car) || losesControl(template, test?.result)) return [loseControl(car)];
      return bonuses.length > 0 && isRunning(race, car) ? [{ type: 'offered', car, bonuses }] : [];
    };
    return [
      { type: 'drove', car, template, side, ...(test && { test }), via, to, ...(stop && { stop }) },
      ...rams(before, car, path, gear),
      ending,
    ];
  };

export function templateInstruction(race: DeltaRace, car: number, choice: TemplateChoice): Instruction {
  const { template, side } = choice;
  if (choice.test === 'none') return run(car, template, side);
  return testInstruction(car, templateNeeds(race, car, template, race.cars[car]!.gear), (test) => [
    run(car, template, side, test, bonusesFor(race, car, choice, test.result)),
  ]);
}

export const playTemplate = (interpreter: MoveInterpreter, car: number, choice: TemplateChoice): void =>
  interpreter.play(templateInstruction(interpreter.race, car, choice));
