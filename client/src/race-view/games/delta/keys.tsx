import { describeChoice } from '@hairpin/shared/commentary/delta-choices';
import { oddsInWords, ramsInWords } from '@hairpin/shared/commentary/delta-outlook';
import { nameOf } from '@hairpin/shared/commentary/words';
import { outlook } from '@hairpin/shared/games/delta/forecast/outlook';
import { openOffer } from '@hairpin/shared/games/delta/rules/offers';
import type { DeltaChoice, DeltaPrompt, DeltaRace } from '@hairpin/shared/games/delta/state';
import { isTurn, TEMPLATES, type TemplateId } from '@hairpin/shared/games/delta/tables/templates';
import { deltaViewText as t } from '@hairpin/shared/text/en/games/delta-view';
import { moveText } from '@hairpin/shared/text/en/games/moves';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';
import { Roundel } from '../../../board/pictures/Roundel';
import { numberKeys } from '../../../ui/hooks/useHotkeys';
import type { PadKey, PadOptions } from '../../model/presenter';
import { Die } from './Die';
import { OddsBar } from './OddsBar';
import { Sign, TemplatePicture, TurnedCar } from './pictures';

/** Turns fan out from the middle of the pad, the hardest at the ends. */
const PAD_ORDER: Readonly<Record<TemplateId, number>> = {
  brake: -1,
  straight: 0,
  gentle: 2,
  swerve: 3,
  tight: 4,
  sharp: 5,
  uturn: 6,
};

const TIERS: Readonly<Record<TemplateId, number>> = {
  straight: 0,
  gentle: 0,
  swerve: 0,
  tight: 1,
  sharp: 2,
  brake: 3,
  uturn: 3,
};

function tierOf(choice: DeltaChoice): number {
  if (choice.does !== 'template') return 0;
  return choice.template === 'straight' && choice.test === 'optional' ? TIERS.sharp : TIERS[choice.template];
}

function placeOnPad(choice: DeltaChoice): number {
  if (choice.does === 'template') {
    return choice.side === 0
      ? PAD_ORDER[choice.template] + Number(choice.test === 'optional')
      : PAD_ORDER[choice.template] * choice.side;
  }
  // Headings run from hard left to hard right.
  return 'by' in choice ? ((choice.by + 11) % 8) - 3 : 0;
}

const isOptionalTurnTest = (choice: DeltaChoice): boolean =>
  choice.does === 'template' && choice.test === 'optional' && isTurn(choice.template);

const isUsual = (choice: DeltaChoice, gear: number): boolean =>
  choice.does === 'gear' ? choice.gear === gear : choice.does === 'pass' || choice.id === 'straight';

export const withTest = ({ choices }: DeltaPrompt, id: string): string | undefined =>
  (choices as readonly DeltaChoice[]).find((choice) => isOptionalTurnTest(choice) && choice.id === `${id}!`)?.id;

/** The caption is part of the button's name, so that someone who works by voice can say what they see. */
function pictureOf(race: DeltaRace, car: number, choice: DeltaChoice): [VNode, caption: string] {
  switch (choice.does) {
    case 'gear':
      return [<Die key="gear" face={choice.gear} kind="plain" />, t('gear', { gear: choice.gear })];
    case 'template': {
      const { id, legs } = TEMPLATES[choice.template];
      return choice.test === 'optional' && choice.side === 0
        ? [<Sign key="boost" of="boost" />, t('caption.boost')]
        : [<TemplatePicture key="template" legs={legs} side={choice.side} />, moveText(`template.${id}`)];
    }
    case 'name':
      return [<Roundel key="name" of={race.entrants[choice.car]!} />, t('caption.name')];
    case 'pivot':
      // Pointing as it will on the board, where heading 0 is to the right.
      return [<TurnedCar key="pivot" eighths={race.cars[car]!.heading + choice.by + 2} />, t('caption.pivot')];
    case 'drift':
    case 'skid':
      return [<TurnedCar key="turn" eighths={choice.by} />, t(`caption.${choice.does}`)];
    case 'stop':
      return [<Sign key="stop" of="stop" />, t('caption.stop')];
    case 'pass':
      return [<Sign key="pass" of="pass" />, t(`caption.pass.${openOffer(race)?.kind ?? 'bonus'}`)];
    default:
      return [<Sign key="boost" of="boost" />, t('caption.boost')];
  }
}

export function deltaKeys(race: DeltaRace, prompt: DeltaPrompt, { testTurns }: PadOptions): PadKey[] {
  const all: readonly DeltaChoice[] = prompt.choices;
  const shown = all
    .filter((choice) => (testTurns ? !withTest(prompt, choice.id) : !isOptionalTurnTest(choice)))
    .sort((a, b) => placeOnPad(a) - placeOnPad(b));
  const moves: DeltaChoice[] = shown.filter(({ does }) => does !== 'name');

  return shown.map((choice) => {
    const ahead = outlook(race, prompt.car, choice);
    const { outcomes, meets, surely } = ahead;
    const [picture, caption] = pictureOf(race, prompt.car, choice);
    const aside = choice.does === 'name';
    const usual = isUsual(choice, race.cars[prompt.car]!.gear);
    const flag = meets
      ? t(`flag.${meets}.${surely ? 'certain' : 'possible'}`)
      : usual && choice.does === 'gear' && t('flag.currentGear');
    const name =
      choice.does === 'name'
        ? t('nameFirst', { name: nameOf(race, choice.car) })
        : describeChoice(race, prompt.car, choice).label;
    return {
      id: choice.id,
      label: list([name, ...ramsInWords(race, ahead), ...oddsInWords(ahead)], 'unit'),
      picture: (
        <>
          {picture}
          <span class="pad-caption">{caption}</span>
          {!aside && <OddsBar outcomes={outcomes} />}
          {flag && <span class="pad-flag">{flag}</span>}
        </>
      ),
      open: true,
      // A gear's key is its own number.
      codes: aside ? [] : numberKeys(choice.does === 'gear' ? (choice.gear + 9) % 10 : moves.indexOf(choice)),
      tone: meets && (meets === 'finish' ? 'finish' : 'danger'),
      tier: tierOf(choice),
      usual,
      aside,
    };
  });
}
