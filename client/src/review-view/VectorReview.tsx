import type { VectorReview as Graded, ReviewedMove } from '@hairpin/shared/review/vector';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { colourOf } from '../board/scene/colours';
import type { BoardLine } from '../board/scene/props';
import { Button } from '../ui/Button';
import { Loading } from '../ui/EmptyState';
import { Switch } from '../ui/Field';
import { Drivers } from './Drivers';
import { Entry } from './Entry';
import { faultsOf, GRADE_COLOURS, linesFor, moveInWords, raceInWords } from './grades';
import { PlaybackView, type ReviewProps } from './playback/PlaybackView';
import { TryAgain } from './TryAgain';
import { useVectorReview } from './useVectorReview';

interface ReportProps {
  readonly review: Graded;
  readonly latest: ReviewedMove | undefined;
  readonly show: (step: number) => void;
}

function Report({ review, latest, show }: ReportProps): VNode {
  const { moves, lostAtStart } = review;
  const faults = faultsOf(review);
  const perfect = moves.filter(({ grade }) => grade === 'perfect').length;
  return (
    <>
      <p>
        {raceInWords(review)} {lostAtStart > 0 && t('startCost', { moves: lostAtStart })}
      </p>
      <div class="grade-strip" aria-hidden="true">
        {moves.map(({ round, grade }) => (
          <i key={round} style={{ background: GRADE_COLOURS[grade] }} />
        ))}
      </div>
      <p class="muted">{t('lostNothing', { perfect, moves: moves.length })}</p>
      {faults.length > 0 && (
        <ol class="entries" aria-label={t('faults')}>
          {faults.map((move) => (
            <Entry
              key={move.round}
              when={t('round', { round: move.round })}
              colour={GRADE_COLOURS[move.grade]}
              current={move === latest}
              onClick={() => show(move.step)}
            >
              {move.lost === null
                ? t(`grade.${move.grade}`)
                : t('gradeAndLoss', { grade: t(`grade.${move.grade}`), lost: move.lost })}
              {move.blocked && <small class="muted"> {t('blocked')}</small>}
            </Entry>
          ))}
        </ol>
      )}
    </>
  );
}

/** One driver's line against the perfect one. */
export function VectorReview({ log, playback, bar, car: first }: ReviewProps): VNode {
  const [car, setCar] = useState(first);
  const [ideal, setIdeal] = useState(true);
  const [again, setAgain] = useState<ReviewedMove>();
  const answer = useVectorReview(log, car);
  const review = answer instanceof Error ? undefined : answer;
  const { upTo, steps } = playback;
  const { name, colour } = log.race.entrants[car]!;
  const faults = review ? faultsOf(review) : [];
  const last = review?.moves.findLast(({ step }) => step < upTo);
  // Moves with only one point left are played unasked, in the same step as the error that led to them.
  const fault = faults.find(({ step }) => step === last?.step);
  // The end of the race is for the summary, unless the race ended with this driver's error.
  const latest = upTo < steps || fault?.step === steps - 1 ? (fault ?? last) : undefined;
  const next = faults.find(({ step }) => step >= upTo) ?? faults[0];

  const lines = useMemo((): BoardLine[] => {
    if (!review) return [];
    const perfect: BoardLine = { points: review.perfect.line, colour: GRADE_COLOURS.perfect, style: 'highlight' };
    const lapOf = ({ from }: ReviewedMove): number => Math.floor(from.gates / log.race.track.gates.length);
    const driven = review.moves.filter((move) => last && move.step <= last.step && lapOf(move) === lapOf(last));
    // Earlier laps' trails would hide the one in hand.
    const lap: BoardLine = { points: driven.map(({ to }) => to), colour: colourOf(colour), style: 'highlight' };
    return [
      ...(ideal ? [perfect] : []),
      ...(log.race.laps > 1 ? [lap] : []),
      ...linesFor(driven, latest, colourOf(colour)),
    ];
  }, [review, ideal, last, latest]);

  if (again && review) {
    return <TryAgain log={log} car={car} review={review} move={again} onLeave={() => setAgain(undefined)} />;
  }
  const verdict = review ? raceInWords(review) : answer ? t('noReview') : t('working');
  return (
    <PlaybackView
      log={log}
      playback={playback}
      bar={bar}
      lines={lines}
      bookmarks={faults.map(({ step, grade }) => ({ step, colour: GRADE_COLOURS[grade] }))}
      remark={
        <>
          <p
            aria-live={playback.playing ? 'off' : 'polite'}
            style={latest && { '--mark': GRADE_COLOURS[latest.grade] }}
          >
            <b>{latest ? t('moveTitle', { name, round: latest.round, grade: t(`grade.${latest.grade}`) }) : name}</b>{' '}
            {latest ? moveInWords(latest) : verdict}
          </p>
          {latest && latest.grade !== 'doomed' && (
            <Button kind="bright" onClick={() => setAgain(latest)}>
              {t('tryFromHere')}
            </Button>
          )}
          {next && <Button onClick={() => playback.goTo(next.step + 1)}>{t('nextMistake')}</Button>}
        </>
      }
      report={(show) => (
        <>
          <Drivers race={log.race} car={car} onChange={setCar} />
          <h2>{t('line', { name })}</h2>
          {!answer && <Loading text={t('working')} />}
          {answer instanceof Error && <p role="alert">{answer.message}</p>}
          {review && (
            <>
              <Switch label={t('showPerfect')} checked={ideal} onChange={setIdeal} />
              <Report review={review} latest={latest} show={show} />
            </>
          )}
        </>
      )}
    />
  );
}
