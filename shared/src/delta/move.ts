import { templateNeeds } from './choices';
import { loseControl } from './control';
import { edgeTokens, harm } from './damage';
import { rollTest } from './dice';
import { placeOf } from './places';
import { ramAll } from './ram';
import type { Scene } from './scene';
import type { BonusId, DeltaRace, Result, TemplateChoice, Test } from './state';
import { isTurn, type Leg, SHORT_RUN, type Side, TEMPLATES, type TemplateId } from './templates';
import { travel } from './travel';

/** The path of a template or a boost, given its roll. */
export const legsOf = (template: TemplateId | 'boost', result?: Result): readonly Leg[] =>
  template === 'boost' || (template === 'straight' && result === 'fail') ? SHORT_RUN : TEMPLATES[template].legs;

/** A Straight that fails only slips its clutch. */
export const losesControl = (template: TemplateId | 'boost', result?: Result): boolean =>
  result === 'fail' && template !== 'straight';

/** A bonus drift goes the way of the template's last turn. */
export const driftOf = (template: TemplateId, side: Side): number =>
  Math.sign(TEMPLATES[template].legs.at(-1)![0] * side);

/** What a roll lets the player do after the template. */
export function bonusesFor(
  race: DeltaRace,
  car: number,
  { template, side }: TemplateChoice,
  result: Result,
): BonusId[] {
  if (result === 'fail') return [];
  if (!isTurn(template)) {
    if (result === 'partial') return [];
    return template === 'straight' ? ['boost'] : ['drift-l', 'drift-r', 'skid-l', 'skid-r'];
  }
  const drift = driftOf(template, side) < 0 ? 'drift-l' : 'drift-r';
  return result === 'success' || race.entrants[car]!.driver.skills.includes('drift') ? [drift, 'rev'] : [];
}

/** Travel, rams, then any loss of control. Says whether the car came through able to take a bonus. */
export function run(scene: Scene, car: number, template: TemplateId | 'boost', side: Side, test?: Test): boolean {
  const { race } = scene;
  const { gear } = race.cars[car]!;
  const path = travel(race, race.cars[car]!, legsOf(template, test?.result), side);
  const { stop } = path;
  const via = path.runs.slice(1).map(({ from }) => from);
  const to = placeOf(race, path);
  scene.add({ type: 'drove', car, template, side, ...(test && { test }), via, to, ...(stop && { stop }) });
  const lostRam = ramAll(scene, car, path, gear);
  if (stop === 'edge') harm(scene, car, 'edge', edgeTokens(gear));
  if (stop) return false;
  if (!lostRam && !losesControl(template, test?.result)) return scene.isRunning(car);
  loseControl(scene, car);
  return false;
}

export function playTemplate(scene: Scene, car: number, choice: TemplateChoice): void {
  const { race, dice } = scene;
  const { template, side } = choice;
  const tested = choice.test !== 'none';
  const test = tested ? rollTest(templateNeeds(race, car, template, race.cars[car]!.gear), dice) : undefined;
  if (!run(scene, car, template, side, test) || !test) return;
  const bonuses = bonusesFor(race, car, choice, test.result);
  if (bonuses.length > 0) scene.add({ type: 'offered', car, bonuses });
}
