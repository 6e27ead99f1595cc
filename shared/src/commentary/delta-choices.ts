import { outlook } from '../games/delta/forecast/outlook';
import { turned } from '../games/delta/placement/shapes';
import { gearAfterTurning, openOffer } from '../games/delta/rules/offers';
import type { DeltaChoice, DeltaRace, TemplateChoice } from '../games/delta/state';
import { deltaChoiceText as t } from '../text/en/games/delta-choices';
import { outlookInWords } from './delta-outlook';
import { headingInWords, nameOf, sideOf, templateInWords } from './words';

export interface ChoiceDescription {
  /** A few words, unique in the prompt. */
  readonly label: string;
  readonly explanation: string;
}

function templateLabel({ template: id, side, test }: TemplateChoice): string {
  const template = templateInWords(id, side);
  return test === 'optional' ? t(id === 'straight' ? 'tryBoost' : 'tryBonus', { template }) : template;
}

/** A choice's name, and what it does when it needs no roll and meets nothing. */
function describePlainly(race: DeltaRace, car: number, choice: DeltaChoice): ChoiceDescription {
  const { gear, heading } = race.cars[car]!;
  switch (choice.does) {
    case 'gear':
      return { label: t('gear', { gear: choice.gear }), explanation: t('gear.hint', { gear: choice.gear }) };
    case 'template':
      return { label: templateLabel(choice), explanation: t('template.hint') };
    case 'name': {
      const name = nameOf(race, choice.car);
      return { label: t('name', { name }), explanation: t('name.hint', { name }) };
    }
    case 'boost':
    case 'rev':
      return { label: t(choice.does), explanation: t('boost.hint') };
    case 'pivot':
      return {
        label: t('pivot', { heading: headingInWords(turned(heading, choice.by)) }),
        explanation: t('pivot.hint'),
      };
    case 'drift':
    case 'skid': {
      const gears = gear - gearAfterTurning(race, car, choice);
      return {
        label: t(`${choice.does}.${sideOf(choice.by)}`),
        explanation: t('turn.hint', { degrees: Math.abs(choice.by) * 45, gears }),
      };
    }
    case 'stop':
      return { label: t('stop'), explanation: t('stop.hint') };
    case 'pass': {
      const kind = openOffer(race)?.kind ?? 'bonus';
      return { label: t(`pass.${kind}`), explanation: t(`pass.${kind}.hint`) };
    }
  }
}

/** A choice's name, and its forecast in sentences if anything can come of it but what the name says. */
export function describeChoice(race: DeltaRace, car: number, choice: DeltaChoice): ChoiceDescription {
  const { label, explanation } = describePlainly(race, car, choice);
  return { label, explanation: outlookInWords(race, outlook(race, car, choice)) || explanation };
}
