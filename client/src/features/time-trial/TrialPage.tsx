import type { RaceLog } from '@hairpin/shared/games/log';
import { Practice } from '@hairpin/shared/practice/practice';
import { lineOf, soloScenario, timeOf } from '@hairpin/shared/practice/solo';
import { timeTrialText as t } from '@hairpin/shared/text/en/study/time-trial';
import type { Track } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BoardLine } from '../../board/scene/props';
import type { PageProps } from '../../browser/router';
import { getTrack } from '../../net/api';
import { useAnswer } from '../../net/useAnswer';
import { RaceView } from '../../race-view/RaceView';
import { GRADE_COLOURS } from '../../review-view/grades';
import { usePlayback } from '../../review-view/playback/usePlayback';
import { VectorReview } from '../../review-view/VectorReview';
import { player } from '../../solo/player';
import { ResultCard } from '../../solo/ResultCard';
import { usePractice } from '../../solo/usePractice';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState, Loading } from '../../ui/EmptyState';
import { useHotkeys } from '../../ui/hooks/useHotkeys';
import { Page, useTitle } from '../../ui/Page';
import { solver } from '../../workers/editor-workers';
import { bests, medalFor, medalsFor } from './bests';

/** The run to beat, driven again from its choices. */
function bestRun(id: string, track: Track): RaceLog | undefined {
  const choices = bests.peek()[id]?.choices;
  const { log } = new Practice(soloScenario(track, player()), Array.isArray(choices) ? choices : []);
  return timeOf(log) === undefined ? undefined : log;
}

const movesIn = (log: RaceLog): number => Math.max(0, lineOf(log).length - 1);

function resultInWords(moves: number, par: number | undefined, best: number | undefined, beaten: boolean): string {
  const record = best === undefined ? t('firstTime') : beaten ? t('newBest') : t('yourBest', { best });
  if (par === undefined) return record;
  const next = medalsFor(par).findLast((medal) => medal.moves < moves);
  return `${record} ${next ? t(`next.${next.id}`, { par, moves: next.moves }) : t('par')}`;
}

function TrialReview({ log, onLeave }: { readonly log: RaceLog; readonly onLeave: () => void }): VNode {
  const bar = <Button icon="close" label={t('back')} onClick={onLeave} />;
  return <VectorReview log={log} playback={usePlayback(log)} car={0} bar={bar} />;
}

function Trial({ id, track }: { readonly id: string; readonly track: Track }): VNode {
  useTitle(t('tab', { track: track.name }));
  const { practice, viewProps, over, backTo } = usePractice(() => soloScenario(track, player()));
  const [reviewing, setReviewing] = useState(false);
  const solved = useAnswer(() => solver.run(({ parOf }) => parOf(track)).catch(() => undefined));
  const par = typeof solved?.moves === 'number' ? solved.moves : undefined;
  const { log } = practice;
  const ghost = useMemo(() => bestRun(id, track), [practice]);
  const best = ghost && movesIn(ghost);
  const [moves, time] = [movesIn(log), timeOf(log)];
  const beaten = time !== undefined && (!ghost || time < timeOf(ghost)!);
  useLayoutEffect(() => {
    if (beaten) bests.value = { ...bests.peek(), [id]: { choices: practice.choices, moves } };
  }, [beaten]);
  const restart = (): void => backTo(0);
  useHotkeys({ KeyR: reviewing ? undefined : restart });

  const lines = useMemo((): BoardLine[] => {
    const points = ghost ? lineOf(ghost).slice(0, moves + 1) : [];
    return [{ points, colour: GRADE_COLOURS.fatal, style: 'dashed', ghost: true }];
  }, [ghost, moves]);

  if (reviewing) return <TrialReview log={log} onLeave={() => setReviewing(false)} />;
  const medal = par === undefined ? undefined : medalFor(moves, par);
  const headline = time === undefined ? t('out') : t('finished', { moves });
  return (
    <RaceView
      {...viewProps}
      lines={lines}
      status={log.race.ended ? { headline, detail: track.name } : undefined}
      bar={<LinkButton icon="close" label={t('chooseAnother')} href="trial" />}
      controls={
        <>
          <p class="trial-score race-panel">
            {(
              [
                ['moves', moves],
                ['par', par],
                ['best', best],
              ] as const
            ).map(([name, figure]) => (
              <span key={name}>
                {t(`score.${name}`)} <b>{figure ?? '–'}</b>{' '}
              </span>
            ))}
          </p>
          <Button icon="first" label={t('restart')} aria-keyshortcuts="R" onClick={restart} />
        </>
      }
      overlay={
        over && (
          <ResultCard
            icon={time === undefined ? 'warning' : medal ? 'trophy' : 'flag'}
            title={time === undefined ? t('failed') : t(`result.${medal?.id ?? 'none'}`, { moves })}
            text={time === undefined ? t('seeReview') : resultInWords(moves, par, best, beaten)}
          >
            <Button kind="primary" icon="redo" onClick={restart}>
              {t('again')}
            </Button>
            <Button icon="chart" onClick={() => setReviewing(true)}>
              {t('review')}
            </Button>
            <LinkButton href="trial">{t('another')}</LinkButton>
          </ResultCard>
        )
      }
    />
  );
}

/** trial/TRACK: a built-in track, or one that has been shared. */
export function TrialPage({ params: [id = ''] }: PageProps): VNode {
  const answer = useAnswer(() => getTrack(id));
  if (answer?.ok && answer.track.games.includes('vector')) return <Trial id={id} track={answer.track} />;
  return (
    <Page title={t('title')}>
      {answer ? (
        <EmptyState page icon="search" title={t('none')} text={answer.ok ? t('notVector') : answer.reason}>
          <LinkButton kind="primary" href="trial">
            {t('choose')}
          </LinkButton>
        </EmptyState>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
