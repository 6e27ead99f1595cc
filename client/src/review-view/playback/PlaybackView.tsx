import './replay.css';
import './review.css';
import type { RaceLog } from '@hairpin/shared/games/log';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardLine } from '../../board/scene/props';
import { narrow, RaceView } from '../../race-view/RaceView';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Dialog';
import { type Bookmark, PlaybackControls } from './PlaybackControls';
import type { Playback } from './usePlayback';

export interface ReviewProps {
  readonly log: RaceLog;
  readonly playback: Playback;
  /** The driver whose review opens first. */
  readonly car: number;
  readonly bar: ComponentChildren;
}

interface PlaybackViewProps extends Omit<ReviewProps, 'car'> {
  readonly lines?: readonly BoardLine[];
  readonly bookmarks: readonly Bookmark[];
  readonly remark: ComponentChildren;
  /** The review. `show` puts one step's outcome on the board. */
  readonly report: (show: (step: number) => void) => ComponentChildren;
}

/** A finished race in the race view, with the controls of a replay and a place for each game's review. */
export function PlaybackView({ log, playback, bar, lines, bookmarks, remark, report }: PlaybackViewProps): VNode {
  const [reading, setReading] = useState(false);
  const { upTo, speed, onShown } = playback;
  const show = (step: number): void => {
    setReading(false);
    playback.goTo(step + 1);
  };
  return (
    <>
      <RaceView
        replay
        log={log}
        upTo={upTo}
        speed={speed}
        lines={lines}
        initialCamera={log.race.game === 'vector' && !narrow.value ? 'track' : 'mine'}
        onShown={onShown}
        bar={bar}
        tools={
          narrow.value && <Button kind="bright" icon="chart" label={t('review')} onClick={() => setReading(true)} />
        }
        side={
          !narrow.value && (
            <section class="review stack" aria-label={t('review')}>
              {report(show)}
            </section>
          )
        }
        controls={
          <PlaybackControls race={log.races[upTo]!} playback={playback} bookmarks={bookmarks}>
            {remark}
          </PlaybackControls>
        }
      />
      {reading && (
        <Sheet title={t('review')} onClose={() => setReading(false)}>
          {report(show)}
        </Sheet>
      )}
    </>
  );
}
