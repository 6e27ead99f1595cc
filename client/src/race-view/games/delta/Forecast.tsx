import { describeChoice } from '@hairpin/shared/commentary/delta-choices';
import {
  chanceInWords,
  damageInWords,
  oddsSentence,
  outcomeInWords,
  ramsInWords,
} from '@hairpin/shared/commentary/delta-outlook';
import { needInWords } from '@hairpin/shared/commentary/words';
import { outcomeKey, outlook } from '@hairpin/shared/games/delta/forecast/outlook';
import type { DeltaChoice, DeltaPrompt, DeltaRace, Odds } from '@hairpin/shared/games/delta/state';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { deltaViewText as t } from '@hairpin/shared/text/en/games/delta-view';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';
import { OddsBar } from './OddsBar';

const GRADES_IN_KEY = ['good', 'fair', 'bad'] as const;

function needsInWords(race: DeltaRace, { stat, needs, penalty }: Odds): string {
  const values = { stat: carText(`stat.${stat}`), car: needInWords(race, needs.car), penalty };
  return needs.driver === undefined
    ? t('needs.car', values)
    : t('needs.both', { ...values, driver: needInWords(race, needs.driver) });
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
          <strong>{t('inGear', { name: race.entrants[car]!.name, gear: race.cars[car]!.gear })}</strong>
        </p>
        <p class="odds-key">
          {t('oddsKey')}
          {GRADES_IN_KEY.map((grade) => (
            <span key={grade}>
              <i data-grade={grade} /> {t(`grade.${grade}`)}
            </span>
          ))}
        </p>
      </>
    );
  }
  const { label, explanation } = describeChoice(race, car, choice);
  const ahead = outlook(race, car, choice);
  const { outcomes, meets, test } = ahead;
  const rams = ramsInWords(race, ahead);
  const damage = damageInWords(ahead);
  // Chances are also given as so many rolls out of all, when the choice's own test alone decides them.
  const rolls = rams.length === 0 && !damage ? test?.outOf : undefined;
  return (
    <>
      <p class={outcomes.length > 1 && !rolls ? 'forecast-brief' : undefined}>
        <strong>{label}</strong> {rams.length > 0 && <b class="forecast-bad">{list(rams, 'unit')}</b>}{' '}
        {test && <small>{needsInWords(race, test)}</small>}
      </p>
      {outcomes.length > 1 ? (
        <>
          <OddsBar outcomes={outcomes} />
          <ul class="odds-key">
            {outcomes.map((outcome) => (
              <li key={outcomeKey(outcome)}>
                <i data-grade={outcome.grade} /> <b>{chanceInWords(ahead, outcome.chance)}</b>{' '}
                {rolls && <small>{t('rollCount', { count: Math.round(outcome.chance * rolls), outOf: rolls })}</small>}{' '}
                <span>{outcomeInWords(outcome)}</span>
              </li>
            ))}
            {damage && <li class="forecast-bad">{damage}</li>}
          </ul>
        </>
      ) : meets ? (
        <p class={meets === 'finish' ? 'forecast-good' : 'forecast-bad'}>{oddsSentence(ahead)}</p>
      ) : (
        <p>{explanation}</p>
      )}
    </>
  );
}
