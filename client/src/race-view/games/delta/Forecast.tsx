import { describeChoice } from '@hairpin/shared/commentary/delta-choices';
import { capital } from '@hairpin/shared/commentary/words';
import { type Grade, type Outlook, oddsInWords, outlook } from '@hairpin/shared/games/delta/forecast/outlook';
import { needInWords } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaChoice, DeltaPrompt, DeltaRace, Odds } from '@hairpin/shared/games/delta/state';
import { STAT_NAMES } from '@hairpin/shared/games/delta/tables/cars';
import type { VNode } from 'preact';
import { OddsBar } from './OddsBar';

const KEY: readonly Grade[] = ['good', 'fair', 'bad'];

function needsOf(race: DeltaRace, { stat, needs, penalty }: Odds): string {
  const driver = needs.driver === undefined ? '' : `driver ${needInWords(race, needs.driver)}, `;
  return `${STAT_NAMES[stat]}: ${driver}car ${needInWords(race, needs.car)}${penalty ? ` (−${Math.abs(penalty)} for gear)` : ''}`;
}

/** How many rolls the outcomes can be counted in, when the choice's own test is all that decides them. */
const rollsBehind = ({ test, rams, damage }: Outlook): number | undefined =>
  rams.length === 0 && !damage ? test?.outOf : undefined;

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
          A bar shows the odds:
          {KEY.map((grade) => (
            <span key={grade}>
              <i data-grade={grade} /> {grade}
            </span>
          ))}
        </p>
      </>
    );
  }
  const { label, explanation } = describeChoice(race, car, choice);
  const ahead = outlook(race, car, choice);
  const { outcomes, rams, damage, meets, test } = ahead;
  const rolls = rollsBehind(ahead);
  return (
    <>
      <p class={outcomes.length > 1 && !rolls ? 'forecast-brief' : undefined}>
        <strong>{label}</strong> {rams.length > 0 && <b class="forecast-bad">{rams.join(', ')}</b>}{' '}
        {test && <small>{needsOf(race, test)}</small>}
      </p>
      {outcomes.length > 1 ? (
        <>
          <OddsBar outcomes={outcomes} />
          <ul class="odds-key">
            {outcomes.map(({ what, grade, chance, share }) => (
              <li key={what}>
                <i data-grade={grade} /> <b>{share}</b>{' '}
                {rolls && (
                  <small>
                    {Math.round(chance * rolls)}/{rolls}
                  </small>
                )}{' '}
                <span>{what}</span>
              </li>
            ))}
            {damage && <li class="forecast-bad">{damage}</li>}
          </ul>
        </>
      ) : meets ? (
        <p class={meets === 'finish' ? 'forecast-good' : 'forecast-bad'}>{capital(oddsInWords(ahead).join(', '))}.</p>
      ) : (
        <p>{explanation}</p>
      )}
    </>
  );
}
