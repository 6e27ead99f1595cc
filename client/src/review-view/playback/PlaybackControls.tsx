import type { Race } from '@hairpin/shared/games/types';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/hooks/useHotkeys';
import type { Playback } from './usePlayback';

/** A step worth finding again, shown on the slider. */
export interface Bookmark {
  readonly step: number;
  readonly colour: string;
}

interface PlaybackControlsProps {
  readonly race: Race;
  readonly playback: Playback;
  readonly bookmarks: readonly Bookmark[];
  /** The review's remark on the step that is on show. */
  readonly children: ComponentChildren;
}

export function PlaybackControls({ race, playback, bookmarks, children }: PlaybackControlsProps): VNode {
  const { upTo, steps, playing, speed, goTo, toggle } = playback;
  const panel = useRef<HTMLElement>(null);
  // So that Space plays and pauses from the outset.
  useEffect(() => panel.current!.querySelector<HTMLElement>('.transport-play')!.focus(), []);
  const [first, back, forward, last] = [1, upTo - 1, upTo + 1, steps].map((step) => () => goTo(step));
  useHotkeys({ Home: first, ArrowLeft: back, KeyK: toggle, ArrowRight: forward, End: last });
  const when =
    race.game === 'vector'
      ? t('round', { round: Math.max(1, race.round) })
      : t('turn', { turn: Math.max(1, race.turn) });

  return (
    <section class="transport race-panel" aria-label={t('replay')} ref={panel}>
      <div class="remark">{children}</div>
      <div class="scrubber">
        <div class="scrubber-rail">
          <div class="bookmarks">
            {bookmarks.map(({ step, colour }, i) => (
              <i key={i} style={{ left: `${(100 * step) / (steps - 1)}%`, background: colour }} />
            ))}
          </div>
          <input
            type="range"
            aria-label={t('position')}
            aria-valuetext={t('step', { when, step: upTo, steps })}
            min={1}
            max={steps}
            value={upTo}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </div>
        <span aria-hidden="true">{when}</span>
      </div>
      <div class="transport-keys">
        <Button icon="first" label={t('toStart')} aria-keyshortcuts="Home" onClick={first} />
        <Button icon="back" label={t('back')} aria-keyshortcuts="ArrowLeft" onClick={back} />
        <Button
          class="transport-play"
          kind="primary"
          icon={playing ? 'pause' : 'play'}
          label={playing ? t('pause') : t('play')}
          aria-keyshortcuts="K"
          onClick={toggle}
        />
        <Button icon="forward" label={t('forward')} aria-keyshortcuts="ArrowRight" onClick={forward} />
        <Button icon="last" label={t('toEnd')} aria-keyshortcuts="End" onClick={last} />
        <Button class="transport-speed" label={t('speed', { speed })} onClick={playback.nextSpeed}>
          {t('times', { speed })}
        </Button>
      </div>
    </section>
  );
}
