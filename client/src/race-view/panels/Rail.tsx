import type { Race } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { muted } from '../../sound/play';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useHotkeys } from '../../ui/hooks/useHotkeys';
import { Icon } from '../../ui/Icon';
import { presenterOf } from '../games/presenters';
import type { CameraControl } from '../input/useCamera';
import { MiniMap } from './MiniMap';

interface RailProps {
  readonly race: Race;
  readonly camera: CameraControl;
  readonly driving: boolean;
  readonly unread: number;
  readonly onOpenSheet: () => void;
  readonly children: ComponentChildren;
}

/** The buttons down the edge of the board. */
export function Rail({ race, camera, driving, unread, onOpenSheet, children }: RailProps): VNode {
  const [rulesOpen, setRulesOpen] = useState(false);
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
        label={following ? t('camera.track') : driving ? t('camera.mine') : t('camera.action')}
        aria-keyshortcuts="V"
        onClick={switchView}
      >
        {following ? <MiniMap race={race} /> : <Icon name="camera" />}
      </Button>
      <Button
        class="race-sheet-button"
        icon="list"
        label={t('side.open')}
        data-unread={unread > 0 ? unread : undefined}
        onClick={onOpenSheet}
      />
      <Button
        class="race-mute"
        icon={muted.value ? 'mute' : 'sound'}
        label={t('mute')}
        aria-pressed={muted.value}
        aria-keyshortcuts="M"
        onClick={switchSound}
      />
      <Button icon="help" label={t('rules.open')} onClick={() => setRulesOpen(true)} />
      {children}
      {rulesOpen && (
        <Dialog title={t('rules.title')} onClose={() => setRulesOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="race-rules" tabIndex={0}>
            {presenterOf(race).rules(race)}
          </div>
        </Dialog>
      )}
    </div>
  );
}
