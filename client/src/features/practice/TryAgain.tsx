import './practice.css';
import { counted } from '@hairpin/shared/commentary/words';
import type { RaceLog } from '@hairpin/shared/games/log';
import { PLAYER } from '@hairpin/shared/practice/practice';
import { tryAgainFrom } from '@hairpin/shared/practice/solo';
import type { ReviewedMove, VectorReview } from '@hairpin/shared/review/vector';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BoardLine } from '../../board/scene/props';
import type { StatusMessage } from '../../race-view/model/props';
import { RaceView } from '../../race-view/RaceView';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/useHotkeys';
import { GRADES } from '../review/grades';
import { usePractice } from './usePractice';

interface TryAgainProps {
  readonly log: RaceLog;
  readonly car: number;
  readonly review: VectorReview;
  readonly move: ReviewedMove;
  readonly onLeave: () => void;
}

/** Drives on from just before a move of a finished race, alone, beside a ghost of what really happened. */
export function TryAgain({ log, car, review, move, onLeave }: TryAgainProps): VNode {
  const { practice, viewProps, backTo } = usePractice(() => tryAgainFrom(log, car, move.round));
  const [hinted, setHinted] = useState(false);
  const { race } = practice.log;
  const rest = review.moves.slice(review.moves.indexOf(move));
  const tried = practice.log.steps.slice(1).flatMap((events) => events.filter(({ type }) => type === 'moved')).length;
  const undo = practice.choices.length > 0 ? () => backTo(practice.choices.length - 1) : undefined;
  useHotkeys({ Backspace: undo });

  const lines = useMemo((): BoardLine[] => {
    const points = [move.from.at, ...rest.slice(0, tried + 1).map(({ to }) => to)];
    const ghost: BoardLine = { points, colour: GRADES.doomed.colour, style: 'dashed', ghost: true };
    const best: BoardLine = { points: move.better ?? [], colour: GRADES.perfect.colour, style: 'dashed', marks: 'dot' };
    return hinted ? [ghost, best] : [ghost];
  }, [tried, hinted]);

  const then = review.finished ? `The race took ${counted(rest.length, 'move')} from here.` : 'The race ended early.';
  const outcome = race.cars[PLAYER]!.status === 'finished' ? `Home in ${counted(tried, 'move')}` : 'Out again';
  const words: StatusMessage = race.ended
    ? { headline: outcome, detail: then }
    : { headline: `Try again: move ${tried + 1}`, detail: `The ghost is what was played. ${then}` };

  return (
    <RaceView
      {...viewProps}
      status={words}
      lines={lines}
      bar={<Button icon="close" label="Back to the review" onClick={onLeave} />}
      controls={
        <>
          <Button icon="undo" aria-keyshortcuts="Backspace" disabled={!undo} onClick={undo}>
            Undo
          </Button>
          <Button icon="first" label="Start this try again" disabled={!undo} onClick={() => backTo(0)} />
          {move.better && (
            <Button aria-pressed={hinted} onClick={() => setHinted(!hinted)}>
              Best line
            </Button>
          )}
        </>
      }
    />
  );
}
