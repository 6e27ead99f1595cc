import '../solo/practice.css';
import type { RaceLog } from '@hairpin/shared/games/log';
import { PLAYER } from '@hairpin/shared/practice/practice';
import { tryAgainFrom } from '@hairpin/shared/practice/solo';
import type { ReviewedMove, VectorReview } from '@hairpin/shared/review/vector';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BoardLine } from '../board/scene/props';
import type { StatusMessage } from '../race-view/model/props';
import { RaceView } from '../race-view/RaceView';
import { usePractice } from '../solo/usePractice';
import { Button } from '../ui/Button';
import { useHotkeys } from '../ui/hooks/useHotkeys';
import { GRADE_COLOURS } from './grades';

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
    const ghost: BoardLine = { points, colour: GRADE_COLOURS.doomed, style: 'dashed', ghost: true };
    const best: BoardLine = { points: move.better ?? [], colour: GRADE_COLOURS.perfect, style: 'dashed', marks: 'dot' };
    return hinted ? [ghost, best] : [ghost];
  }, [tried, hinted]);

  const then = review.finished ? t('again.took', { moves: rest.length }) : t('again.early');
  const outcome = race.cars[PLAYER]!.status === 'finished' ? t('again.home', { moves: tried }) : t('again.out');
  const status: StatusMessage = race.ended
    ? { headline: outcome, detail: then }
    : { headline: t('again.move', { move: tried + 1 }), detail: `${t('again.ghost')} ${then}` };

  return (
    <RaceView
      {...viewProps}
      status={status}
      lines={lines}
      bar={<Button icon="close" label={t('again.leave')} onClick={onLeave} />}
      controls={
        <>
          <Button icon="undo" aria-keyshortcuts="Backspace" disabled={!undo} onClick={undo}>
            {t('again.undo')}
          </Button>
          <Button icon="first" label={t('again.restart')} disabled={!undo} onClick={() => backTo(0)} />
          {move.better && (
            <Button aria-pressed={hinted} onClick={() => setHinted(!hinted)}>
              {t('again.best')}
            </Button>
          )}
        </>
      }
    />
  );
}
