import type { CommonEvent } from '@hairpin/shared/engine/race';
import { preview } from '@hairpin/shared/games/delta/forecast/preview';
import { rollsIn } from '@hairpin/shared/games/delta/rolls';
import { stillToMove } from '@hairpin/shared/games/delta/rules/order';
import type { DeltaChoice, DeltaEvent, DeltaPrompt, DeltaRace } from '@hairpin/shared/games/delta/state';
import { deltaViewText as t } from '@hairpin/shared/text/en/games/delta-view';
import { Roundel } from '../../../board/pictures/Roundel';
import type { GamePresenter } from '../../model/presenter';
import { CarCard } from './CarCard';
import { DamageTokens } from './Damage';
import { Die } from './Die';
import { Forecast } from './Forecast';
import { deltaKeys, withTest } from './keys';
import { Rules } from './Rules';
import { Tray } from './Tray';
import './delta.css';
import './dice.css';

const TOP_GEAR = 6;

type Sounds = ReturnType<GamePresenter['sounds']>;

function carSounds(event: DeltaEvent | CommonEvent, before: DeltaRace): Sounds {
  switch (event.type) {
    case 'drove':
      return [
        ['engine', before.cars[event.car]!.gear / TOP_GEAR],
        ...(event.stop === 'edge' ? [['crash'] as const] : []),
      ];
    case 'rammed':
      return [['bump']];
    case 'spun':
    case 'turned':
    case 'stopped':
      return [['skid']];
    case 'wrecked':
      return [['crash']];
    default:
      return [];
  }
}

export const deltaPresenter: GamePresenter<DeltaRace, DeltaPrompt, DeltaEvent | CommonEvent> = {
  instruction: (race, { kind, car }) => (kind === 'template' && race.named === car ? t('ask.named') : t(`ask.${kind}`)),
  activity: ({ kind }) => t(`doing.${kind}`),
  keys: deltaKeys,
  withTest,
  forecast: (race, prompt, choice) => <Forecast race={race} prompt={prompt} choice={choice} />,

  pathOf(race, { car, choices }, id) {
    const choice = (choices as readonly DeltaChoice[]).find((one) => one.id === id);
    return choice ? preview(race, car, choice).path : [];
  },

  positionOf: ({ cars, slots }, car) =>
    slots.length > 0 && cars[car]!.status === 'running' ? cars[car]!.at : undefined,
  time: {
    get unit() {
      return t('turns');
    },
    of: ({ turn }) => turn,
  },

  round: (race) => (
    <>
      <span class="race-order" title={t('stillToMove')} aria-hidden="true">
        {stillToMove(race).map((car) => (
          <Roundel key={car} of={race.entrants[car]!} />
        ))}
      </span>
      <span class="race-count">{t.rich('turn', { turn: Math.max(1, race.turn), b: (inside) => <b>{inside}</b> })}</span>
      {race.phase > 0 ? (
        <span
          class="race-phase"
          key={race.phase}
          role="img"
          aria-label={t('phase', { phase: race.phase })}
          title={t('phaseHint')}
        >
          <Die face={race.phase} kind="plain" />
        </span>
      ) : (
        <span class="muted">{t('gearStep')}</span>
      )}
    </>
  ),

  summary: (race, car) => (
    <>
      <DamageTokens damage={race.cars[car]!.damage} />
      <span>{t('gear', { gear: race.cars[car]!.gear })}</span>
    </>
  ),

  card: (race, car) => <CarCard race={race} car={car} />,

  dice(race, events) {
    const rolls = events.flatMap(rollsIn);
    return rolls.length > 0 ? <Tray race={race} rolls={rolls} /> : undefined;
  },

  sounds: (event, before) => [...(rollsIn(event).length > 0 ? [['dice'] as const] : []), ...carSounds(event, before)],

  rules: (race) => <Rules race={race} />,
};
