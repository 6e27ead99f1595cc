import type { Race } from '@hairpin/shared/games/types';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/useHotkeys';
import type { Playback } from './usePlayback';

/** A step worth finding again, shown on the slider. */
export interface Bookmark {
  readonly step: number;
  readonly colour: string;
}

interface TransportProps {
  readonly race: Race;
  readonly playback: Playback;
  readonly bookmarks: readonly Bookmark[];
  /** The review's word on the step that is on show. */
  readonly children: ComponentChildren;
}

export function Transport({ race, playback, bookmarks, children }: TransportProps): VNode {
  const { upTo, steps, playing, speed, goTo, toggle } = playback;
  const panel = useRef<HTMLElement>(null);
  // So that Space plays and pauses from the outset.
  useEffect(() => panel.current!.querySelector<HTMLElement>('.transport-play')!.focus(), []);
  const [first, back, forward, last] = [1, upTo - 1, upTo + 1, steps].map((step) => () => goTo(step));
  useHotkeys({ Home: first, ArrowLeft: back, KeyK: toggle, ArrowRight: forward, End: last });
  const when = race.game === 'vector' ? `Round ${Math.max(1, race.round)}` : `Turn ${Math.max(1, race.turn)}`;

  return (
    <section class="transport race-panel" aria-label="Replay" ref={panel}>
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
            aria-label="Position in the race"
            aria-valuetext={`${when}, step ${upTo} of ${steps}`}
            min={1}
            max={steps}
            value={upTo}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </div>
        <span aria-hidden="true">{when}</span>
      </div>
      <div class="transport-keys">
        <Button icon="first" label="Go to the start" aria-keyshortcuts="Home" onClick={first} />
        <Button icon="back" label="Step back" aria-keyshortcuts="ArrowLeft" onClick={back} />
        <Button
          class="transport-play"
          kind="primary"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          aria-keyshortcuts="K"
          onClick={toggle}
        />
        <Button icon="forward" label="Step forward" aria-keyshortcuts="ArrowRight" onClick={forward} />
        <Button icon="last" label="Go to the end" aria-keyshortcuts="End" onClick={last} />
        <Button class="transport-speed" label={`Speed ${speed}×`} onClick={playback.nextSpeed}>
          {speed}×
        </Button>
      </div>
    </section>
  );
}
