import { describeChoice } from '@hairpin/shared/commentary/delta-choices';
import { oddsInWords, outlook } from '@hairpin/shared/games/delta/forecast/outlook';
import type { DeltaChoice, DeltaPrompt, DeltaRace } from '@hairpin/shared/games/delta/state';
import { isTurn, TEMPLATES, type TemplateId } from '@hairpin/shared/games/delta/tables/templates';
import type { VNode } from 'preact';
import { Roundel } from '../../../board/pictures/Roundel';
import { numberKeys } from '../../../ui/useHotkeys';
import type { PadKey, PadOptions } from '../../model/presenter';
import { Die } from './Die';
import { OddsBar } from './OddsBar';
import { Sign, TemplatePicture, TurnedCar } from './pictures';

/** Turns fan out from the middle of the pad, the hardest at the ends. */
const FAN: Readonly<Record<TemplateId, number>> = {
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
      ? FAN[choice.template] + Number(choice.test === 'optional')
      : FAN[choice.template] * choice.side;
  }
  // Headings run from hard left to hard right.
  return 'by' in choice ? ((choice.by + 11) % 8) - 3 : 0;
}

const isDare = (choice: DeltaChoice): boolean =>
  choice.does === 'template' && choice.test === 'optional' && isTurn(choice.template);

const isUsual = (choice: DeltaChoice, gear: number): boolean =>
  choice.does === 'gear' ? choice.gear === gear : choice.does === 'pass' || choice.id === 'straight';

export const withTest = ({ choices }: DeltaPrompt, id: string): string | undefined =>
  (choices as readonly DeltaChoice[]).find((choice) => isDare(choice) && choice.id === `${id}!`)?.id;

/** The caption is part of the button's name, so that someone who works by voice can say what they see. */
function pictureOf(race: DeltaRace, car: number, choice: DeltaChoice): [VNode, caption: string] {
  switch (choice.does) {
    case 'gear':
      return [<Die key="gear" face={choice.gear} kind="plain" />, `Gear ${choice.gear}`];
    case 'template': {
      const { name, legs } = TEMPLATES[choice.template];
      return choice.test === 'optional' && choice.side === 0
        ? [<Sign key="boost" of="boost" />, 'Boost']
        : [<TemplatePicture key="template" legs={legs} side={choice.side} />, name];
    }
    case 'name':
      return [<Roundel key="name" of={race.entrants[choice.car]!} />, 'first'];
    case 'pivot':
      // Pointing as it will on the board, where heading 0 is to the right.
      return [<TurnedCar key="pivot" eighths={race.cars[car]!.heading + choice.by + 2} />, 'Face'];
    case 'drift':
    case 'skid':
      return [<TurnedCar key="turn" eighths={choice.by} />, choice.does === 'drift' ? 'Drift' : 'Skid'];
    case 'stop':
      return [<Sign key="stop" of="stop" />, 'Stop'];
    case 'pass':
      return [<Sign key="pass" of="pass" />, describeChoice(race, car, choice).label.replace(' heading', '')];
    default:
      return [<Sign key="boost" of="boost" />, 'Boost'];
  }
}

export function deltaKeys(race: DeltaRace, prompt: DeltaPrompt, { testTurns }: PadOptions): PadKey[] {
  const all: readonly DeltaChoice[] = prompt.choices;
  const shown = all
    .filter((choice) => (testTurns ? !withTest(prompt, choice.id) : !isDare(choice)))
    .sort((a, b) => placeOnPad(a) - placeOnPad(b));
  const moves: DeltaChoice[] = shown.filter(({ does }) => does !== 'name');

  return shown.map((choice) => {
    const ahead = outlook(race, prompt.car, choice);
    const { outcomes, rams, meets, surely } = ahead;
    const [picture, caption] = pictureOf(race, prompt.car, choice);
    const aside = choice.does === 'name';
    const usual = isUsual(choice, race.cars[prompt.car]!.gear);
    const flag = meets ? meets + (surely ? '' : '?') : usual && choice.does === 'gear' && 'now';
    return {
      id: choice.id,
      label: [
        describeChoice(race, prompt.car, choice).label + (aside ? ' first' : ''),
        ...rams,
        ...oddsInWords(ahead),
      ].join(', '),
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
