import { lapOf, standings } from '@hairpin/shared/engine/standings';
import type { Prompt, Race } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import { termText } from '@hairpin/shared/text/en/terms';
import type { ComponentChildren, VNode } from 'preact';
import { paintStyle, Roundel } from '../../board/pictures/Roundel';
import { presenterOf } from '../games/presenters';
import type { CameraControl } from '../input/useCamera';

export interface StandingsProps {
  readonly race: Race;
  readonly cars: readonly number[];
  readonly movers: readonly Prompt[];
  readonly noteFor: ((car: number) => string | undefined) | undefined;
  readonly camera: CameraControl;
}

function stateOf(race: Race, car: number): ComponentChildren {
  const { status } = race.cars[car]!;
  if (status !== 'running') return status === 'out' ? t('standings.out') : t('standings.finished');
  return (
    <>
      {race.laps > 1 && <span>{t('standings.lap', { lap: lapOf(race, car), laps: race.laps })}</span>}
      {presenterOf(race).summary(race, car)}
    </>
  );
}

/** The cars in race order. Pressing one follows it, and shows its card. */
export function Standings({ race, cars, movers, noteFor, camera }: StandingsProps): VNode {
  const followed = typeof camera.mode === 'object' ? camera.mode.car : undefined;
  return (
    <ol class="standings" aria-label={t('standings.label')}>
      {standings(race).map((car, place) => {
        const entrant = race.entrants[car]!;
        const note = noteFor?.(car) ?? (cars.length === 1 && cars[0] === car ? t('standings.you') : undefined);
        return (
          <li
            key={car}
            style={paintStyle(entrant)}
            data-status={race.cars[car]!.status}
            data-moving={movers.some((prompt) => prompt.car === car) || undefined}
          >
            <button
              type="button"
              title={t('camera.car', { name: entrant.name })}
              aria-pressed={camera.view === car}
              onClick={() => camera.set(camera.view === car ? 'mine' : car)}
            >
              <span class="standings-place">{termText('place', { place: place + 1 })}</span>
              <Roundel of={entrant} />
              <span class="standings-name">
                {entrant.name} {note && <small>{note}</small>}
              </span>
              <span class="standings-state">{stateOf(race, car)}</span>
            </button>
            {car === followed && presenterOf(race).card?.(race, car)}
          </li>
        );
      })}
    </ol>
  );
}
