import type { Race } from '@hairpin/shared/games/types';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Roundel } from '../board/pictures/Roundel';

interface DriversProps {
  readonly race: Race;
  readonly car: number;
  readonly onChange: (car: number) => void;
}

/** Chooses whose race is reviewed. */
export function Drivers({ race, car, onChange }: DriversProps): VNode {
  const name = useId();
  return (
    <fieldset class="segments drivers" aria-label={t('driver')} hidden={race.entrants.length === 1}>
      {race.entrants.map((entrant, each) => (
        <label key={each} class="segment" title={entrant.name}>
          <input
            class="cover"
            type="radio"
            name={name}
            aria-label={entrant.name}
            checked={each === car}
            onChange={() => onChange(each)}
          />
          <Roundel of={entrant} />
        </label>
      ))}
    </fieldset>
  );
}
