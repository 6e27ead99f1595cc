import { STAT_NAMES } from '@hairpin/shared/delta/cars';
import { describeChoice } from '@hairpin/shared/delta/describe';
import { needInWords } from '@hairpin/shared/delta/dice';
import { preview } from '@hairpin/shared/delta/preview';
import type { DeltaChoice, DeltaPrompt, DeltaRace, Odds } from '@hairpin/shared/delta/state';
import type { VNode } from 'preact';
import { meetings } from './keys';
import { OddsBar, percent, RESULTS } from './OddsBar';

function needsOf(race: DeltaRace, { stat, needs, penalty }: Odds): string {
  const driver = needs.driver === undefined ? '' : `driver ${needInWords(race, needs.driver)}, `;
  return `${STAT_NAMES[stat]}: ${driver}car ${needInWords(race, needs.car)}${penalty ? ` (−${Math.abs(penalty)} for gear)` : ''}`;
}

interface ForecastProps {
  readonly race: DeltaRace;
  readonly prompt: DeltaPrompt;
  readonly choice: string | undefined;
}

export function Forecast({ race, prompt: { car, choices }, choice: id }: ForecastProps): VNode {
  const choice = (choices as readonly DeltaChoice[]).find((one) => one.id === id);
  if (!choice) {
    return (
      <>
        <p>
          <strong>
            {race.entrants[car]!.name} is in gear {race.cars[car]!.gear}.
          </strong>
        </p>
        <p class="odds-key">
          A bar means a roll:
          {RESULTS.map((result) => (
            <span key={result}>
              <i data-result={result} /> {result}
            </span>
          ))}
        </p>
      </>
    );
  }
  const { label, explanation } = describeChoice(race, car, choice);
  const outcome = preview(race, car, choice);
  const { odds, outcomes, stop } = outcome;
  // Any other choice's explanation says what it meets.
  const laid = choice.does === 'template';
  const meets = (laid || odds) && meetings(race, outcome).join(' and ');
  return (
    <>
      <p>
        <strong>{label}</strong> {meets && <b class={stop === 'finish' ? 'forecast-good' : 'forecast-bad'}>{meets}</b>}{' '}
        {odds && <small>{needsOf(race, odds)}</small>}
      </p>
      {odds ? (
        <>
          <OddsBar odds={odds} />
          <ul class="odds-key">
            {RESULTS.filter((result) => odds[result] > 0).map((result) => (
              <li key={result}>
                <i data-result={result} /> <b>{percent(odds, result)}</b>{' '}
                <small>
                  {odds[result]}/{odds.outOf}
                </small>{' '}
                <span>{outcomes?.[result] ?? result}</span>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <p>{laid ? 'No roll.' : explanation}</p>
      )}
    </>
  );
}
