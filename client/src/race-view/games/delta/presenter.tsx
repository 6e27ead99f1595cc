import type { CommonEvent } from '@hairpin/shared/engine/race';
import { preview } from '@hairpin/shared/games/delta/forecast/preview';
import { rollsIn } from '@hairpin/shared/games/delta/rolls';
import { stillToMove } from '@hairpin/shared/games/delta/rules/order';
import type { DeltaChoice, DeltaEvent, DeltaPrompt, DeltaRace } from '@hairpin/shared/games/delta/state';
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

const WORDS: Readonly<Record<DeltaPrompt['kind'], readonly [ask: string, doing: string]>> = {
  gear: ['Name a gear: that many moves this turn.', 'Choosing a gear'],
  template: ['Pick a template.', 'Picking a template'],
  bonus: ['Take a bonus, or carry on.', 'Weighing a bonus'],
  pivot: ['You are stopped, so you may face any way.', 'Turning on the spot'],
  stop: ['You lost control. Stop dead, or carry on.', 'Recovering from a spin'],
};

type Heard = ReturnType<GamePresenter['sounds']>;

function noiseOf(event: DeltaEvent | CommonEvent, before: DeltaRace): Heard {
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
  instruction: (race, { kind, car }) =>
    kind === 'template' && race.named === car ? 'You were told to go first. Pick a template.' : WORDS[kind][0],
  activity: ({ kind }) => WORDS[kind][1],
  keys: deltaKeys,
  withTest,
  forecast: (race, prompt, choice) => <Forecast race={race} prompt={prompt} choice={choice} />,

  pathOf(race, { car, choices }, id) {
    const choice = (choices as readonly DeltaChoice[]).find((one) => one.id === id);
    return choice ? preview(race, car, choice).path : [];
  },

  positionOf: ({ cars, slots }, car) =>
    slots.length > 0 && cars[car]!.status === 'running' ? cars[car]!.at : undefined,
  time: { unit: 'Turns', of: ({ turn }) => turn },

  round: (race) => (
    <>
      <span class="race-order" title="Still to move in this sub-phase" aria-hidden="true">
        {stillToMove(race).map((car) => (
          <Roundel key={car} of={race.entrants[car]!} />
        ))}
      </span>
      <span class="race-count">
        Turn <b>{Math.max(1, race.turn)}</b>
      </span>
      {race.phase > 0 ? (
        <span
          class="race-phase"
          key={race.phase}
          role="img"
          aria-label={`Sub-phase ${race.phase}`}
          title="The sub-phase: cars in this gear or higher move"
        >
          <Die face={race.phase} kind="plain" />
        </span>
      ) : (
        <span class="muted">gears</span>
      )}
    </>
  ),

  summary: (race, car) => (
    <>
      <DamageTokens damage={race.cars[car]!.damage} />
      <span>Gear {race.cars[car]!.gear}</span>
    </>
  ),

  card: (race, car) => <CarCard race={race} car={car} />,

  dice(race, events) {
    const rolls = events.flatMap(rollsIn);
    return rolls.length > 0 ? <Tray race={race} rolls={rolls} /> : undefined;
  },

  sounds: (event, before) => [...(rollsIn(event).length > 0 ? [['dice'] as const] : []), ...noiseOf(event, before)],

  rules: (race) => <Rules race={race} />,
};
