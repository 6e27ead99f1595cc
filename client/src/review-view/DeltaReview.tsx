import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { reviewDelta } from '@hairpin/shared/review/delta';
import { decidingMoments, type Moment } from '@hairpin/shared/review/moments';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { colourOf } from '../board/scene/colours';
import { Button } from '../ui/Button';
import { Tabs } from '../ui/Segmented';
import { Entry } from './Entry';
import { LuckTable } from './Luck';
import { PositionChart } from './PositionChart';
import { PlaybackView, type ReviewProps } from './playback/PlaybackView';
import { Risks } from './Risks';

const TABS = ['race', 'risks', 'luck'] as const;

/** Where the race was won and lost, and how much of that was the dice. */
export function DeltaReview({ log, playback, bar, car: first }: ReviewProps): VNode {
  const review = useMemo(() => reviewDelta(log), [log]);
  const moments = useMemo(() => decidingMoments(log, review), [review]);
  const [tab, setTab] = useState<(typeof TABS)[number]>('race');
  const [car, setCar] = useState(first);
  const { race } = log;
  const { upTo, steps } = playback;
  const { turn } = log.races[upTo] as DeltaRace;
  const colour = (moment: Moment): string => colourOf(race.entrants[moment.car]!.colour);
  const passed = moments.findLast(({ step }) => step < upTo);
  const latest = passed?.step === upTo - 1 || (passed?.turn === turn && upTo < steps) ? passed : undefined;
  const next = moments.find(({ step }) => step >= upTo) ?? moments[0];

  const timeline = (show: (step: number) => void): VNode => (
    <>
      <PositionChart race={race} turns={review.turns} now={turn} onPick={(end) => show(end.upTo - 1)} />
      <ol class="entries" aria-label={t('moments')}>
        {moments.map((moment, i) => (
          <Entry
            key={i}
            when={t('turn', { turn: moment.turn })}
            colour={colour(moment)}
            current={moment === latest}
            onClick={() => show(moment.step)}
          >
            {moment.text}
          </Entry>
        ))}
      </ol>
    </>
  );

  return (
    <PlaybackView
      log={log}
      playback={playback}
      bar={bar}
      bookmarks={moments.map((moment) => ({ step: moment.step, colour: colour(moment) }))}
      remark={
        <>
          <p aria-live={playback.playing ? 'off' : 'polite'} style={latest && { '--mark': colour(latest) }}>
            <b>{latest ? t('turn', { turn: latest.turn }) : race.track.name}</b>{' '}
            {latest?.text ?? t('momentCount', { moments: moments.length })}
          </p>
          {next && <Button onClick={() => playback.goTo(next.step + 1)}>{t('nextMoment')}</Button>}
        </>
      }
      report={(show) => (
        <Tabs
          label={t('review')}
          options={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))}
          value={tab}
          onChange={setTab}
        >
          {tab === 'race' && timeline(show)}
          {tab === 'risks' && (
            <Risks race={race} risks={review.risks} car={car} upTo={upTo} onCar={setCar} show={show} />
          )}
          {tab === 'luck' && <LuckTable race={race} luck={review.luck} />}
        </Tabs>
      )}
    />
  );
}
