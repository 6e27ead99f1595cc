import type { Race } from '@hairpin/shared/games/types';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { muted } from '../../sound/play';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { useHotkeys } from '../../ui/useHotkeys';
import { presenterOf } from '../games/presenters';
import type { CameraControl } from '../input/useCamera';
import { MiniMap } from './MiniMap';

interface RailProps {
  readonly race: Race;
  readonly camera: CameraControl;
  readonly driving: boolean;
  readonly unread: number;
  readonly onSheet: () => void;
  readonly children: ComponentChildren;
}

/** The buttons down the edge of the board. */
export function Rail({ race, camera, driving, unread, onSheet, children }: RailProps): VNode {
  const [reading, setReading] = useState(false);
  const following = camera.view === 'mine';
  const switchView = (): void => camera.set(following ? 'track' : 'mine');
  const switchSound = (): void => {
    muted.value = !muted.value;
  };
  useHotkeys({ KeyV: switchView, KeyM: switchSound });
  return (
    <div class="race-rail">
      <Button
        class="race-map"
        label={following ? 'Whole track' : driving ? 'Follow my car' : 'Follow the action'}
        aria-keyshortcuts="V"
        onClick={switchView}
      >
        {following ? <MiniMap race={race} /> : <Icon name="camera" />}
      </Button>
      <Button
        class="race-sheet-button"
        icon="list"
        label="Standings, log and chat"
        data-unread={unread > 0 ? unread : undefined}
        onClick={onSheet}
      />
      <Button
        class="race-mute"
        icon={muted.value ? 'mute' : 'sound'}
        label="Mute sounds"
        aria-pressed={muted.value}
        aria-keyshortcuts="M"
        onClick={switchSound}
      />
      <Button icon="help" label="Rules" onClick={() => setReading(true)} />
      {children}
      {reading && (
        <Dialog title="How to race" onClose={() => setReading(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="race-rules" tabIndex={0}>
            {presenterOf(race).rules(race)}
          </div>
        </Dialog>
      )}
    </div>
  );
}
