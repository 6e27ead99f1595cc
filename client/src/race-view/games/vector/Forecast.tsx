import { speedInWords } from '@hairpin/shared/commentary/vector-log';
import { brakingLine } from '@hairpin/shared/games/vector/landings';
import type { VectorPrompt, VectorRace } from '@hairpin/shared/games/vector/state';
import type { Help } from '@hairpin/shared/protocol/room';
import { vectorViewText as t } from '@hairpin/shared/text/en/games/vector-view';
import type { VNode } from 'preact';
import { toneOf } from './keys';

interface ForecastProps {
  readonly race: VectorRace;
  readonly prompt: VectorPrompt;
  readonly choice: string | undefined;
  readonly help: Help;
}

export function Forecast({ race, prompt, choice, help }: ForecastProps): VNode {
  if (prompt.kind === 'start') return <p>{t('standstill')}</p>;
  const point = prompt.choices.find(({ id }) => id === choice);
  const motion = point ?? race.cars[prompt.car]!;
  const tone = point && toneOf(race, point, help);
  const stopping = brakingLine(motion).length;
  return (
    <>
      <p>
        {t.rich(point ? 'newSpeed' : 'speed', {
          speed: speedInWords(motion.speed),
          b: (inside) => <strong>{inside}</strong>,
        })}
      </p>
      {tone === 'finish' && <p class="forecast-good">{t('finishes')}</p>}
      {tone === 'danger' && <p class="forecast-bad">{t('mustCrash')}</p>}
      {!point && <p>{t('padKey')}</p>}
      {point && !tone && help !== 'none' && <p>{t('stopping', { moves: stopping })}</p>}
    </>
  );
}
