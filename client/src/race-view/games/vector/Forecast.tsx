import { speedInWords } from '@hairpin/shared/commentary/vector-log';
import { brakingLine } from '@hairpin/shared/games/vector/landings';
import type { VectorPrompt, VectorRace } from '@hairpin/shared/games/vector/state';
import type { Help } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { outlook } from './keys';

interface ForecastProps {
  readonly race: VectorRace;
  readonly prompt: VectorPrompt;
  readonly choice: string | undefined;
  readonly help: Help;
}

export function Forecast({ race, prompt, choice, help }: ForecastProps): VNode {
  if (prompt.kind === 'start') return <p>Every car starts from a standstill, behind the line.</p>;
  const point = prompt.choices.find(({ id }) => id === choice);
  const motion = point ?? race.cars[prompt.car]!;
  const tone = point && outlook(race, point, help);
  const stopping = brakingLine(motion).length;
  return (
    <>
      <p>
        {point ? 'New speed' : 'Speed'} <strong>{speedInWords(motion.speed)}</strong>
      </p>
      {tone === 'finish' && <p class="forecast-good">Crosses the finish line!</p>}
      {tone === 'danger' && <p class="forecast-bad">Too fast: this must end in a crash.</p>}
      {!point && <p>The square keeps this speed. A dot changes it by one.</p>}
      {point && !tone && help !== 'none' && (
        <p>
          {stopping === 0
            ? 'Can stop on the spot.'
            : `Rolls on for ${stopping} more ${stopping > 1 ? 'moves' : 'move'} under full braking.`}
        </p>
      )}
    </>
  );
}
