import { counted } from '@hairpin/shared/commentary/words';
import type { RaceLog } from '@hairpin/shared/games/log';
import { Practice } from '@hairpin/shared/practice/practice';
import { lineOf, soloOuting, timeOf } from '@hairpin/shared/practice/solo';
import type { Track } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BoardLine } from '../../board/scene/props';
import type { PageProps } from '../../browser/router';
import { getTrack } from '../../net/api';
import { useAnswer } from '../../net/useAnswer';
import { RaceView } from '../../race-view/RaceView';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState, Loading } from '../../ui/EmptyState';
import { Page, useTitle } from '../../ui/Page';
import { useHotkeys } from '../../ui/useHotkeys';
import { solver } from '../../workers/editor-workers';
import { usePlayback } from '../replay/usePlayback';
import { GRADES } from '../review/grades';
import { VectorReview } from '../review/VectorReview';
import { bests, medalFor, medalsFor } from './bests';
import { Finish } from './Finish';
import { player } from './player';
import { usePractice } from './usePractice';

/** The run to beat, driven again from its choices. */
function bestRun(id: string, track: Track): RaceLog | undefined {
  const choices = bests.peek()[id]?.choices;
  const { log } = new Practice(soloOuting(track, player()), Array.isArray(choices) ? choices : []);
  return timeOf(log) === undefined ? undefined : log;
}

const movesIn = (log: RaceLog): number => Math.max(0, lineOf(log).length - 1);

function resultInWords(moves: number, par: number | undefined, best: number | undefined, beaten: boolean): string {
  const record = best === undefined ? 'Your first time here.' : beaten ? 'A new best!' : `Your best is ${best}.`;
  if (par === undefined) return record;
  const next = medalsFor(par).findLast((medal) => medal.moves < moves);
  return `${record} ${next ? `Par is ${par}, and ${next.name.toLowerCase()} takes ${next.moves}.` : 'That is par: no line is shorter.'}`;
}

function TrialReview({ log, onLeave }: { readonly log: RaceLog; readonly onLeave: () => void }): VNode {
  const bar = <Button icon="close" label="Back to the time trial" onClick={onLeave} />;
  return <VectorReview log={log} playback={usePlayback(log)} car={0} bar={bar} />;
}

function Trial({ id, track }: { readonly id: string; readonly track: Track }): VNode {
  useTitle(`Time trial at ${track.name}`);
  const { practice, viewProps, over, backTo } = usePractice(() => soloOuting(track, player()));
  const [reviewing, setReviewing] = useState(false);
  const solved = useAnswer(() => solver.ask(({ parOf }) => parOf(track)).catch(() => undefined));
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
    return [{ points, colour: GRADES.fatal.colour, style: 'dashed', ghost: true }];
  }, [ghost, moves]);

  if (reviewing) return <TrialReview log={log} onLeave={() => setReviewing(false)} />;
  const medal = par === undefined ? undefined : medalFor(moves, par);
  const headline = time === undefined ? 'Out of the race' : `Finished in ${counted(moves, 'move')}`;
  return (
    <RaceView
      {...viewProps}
      lines={lines}
      status={log.race.ended ? { headline, detail: track.name } : undefined}
      bar={<LinkButton icon="close" label="Choose another track" href="trial" />}
      controls={
        <>
          <p class="trial-score race-panel">
            {Object.entries({ Moves: moves, Par: par, Best: best }).map(([name, figure]) => (
              <span key={name}>
                {name} <b>{figure ?? '–'}</b>{' '}
              </span>
            ))}
          </p>
          <Button icon="first" label="Start again" aria-keyshortcuts="R" onClick={restart} />
        </>
      }
      overlay={
        over && (
          <Finish
            icon={time === undefined ? 'warning' : medal ? 'trophy' : 'flag'}
            title={time === undefined ? 'Not this time' : `${medal ? `${medal.name}: ` : ''}${counted(moves, 'move')}`}
            text={
              time === undefined ? 'The review shows where it went wrong.' : resultInWords(moves, par, best, beaten)
            }
          >
            <Button kind="primary" icon="redo" onClick={restart}>
              Drive again
            </Button>
            <Button icon="chart" onClick={() => setReviewing(true)}>
              Review
            </Button>
            <LinkButton href="trial">Another track</LinkButton>
          </Finish>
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
    <Page title="Time trial">
      {answer ? (
        <EmptyState
          page
          icon="search"
          title="No time trial here"
          text={answer.ok ? 'This track is not for Vector.' : answer.reason}
        >
          <LinkButton kind="primary" href="trial">
            Choose a track
          </LinkButton>
        </EmptyState>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
