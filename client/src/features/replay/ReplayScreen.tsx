import { RaceLog } from '@hairpin/shared/games/log';
import type { Replay } from '@hairpin/shared/protocol/replay';
import { writeReplay } from '@hairpin/shared/replay/write';
import { replayText as t } from '@hairpin/shared/text/en/study/replay';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { download } from '../../browser/download';
import { media } from '../../browser/theme';
import { diceRecords } from '../../net/dice-records';
import { myName } from '../../net/identity';
import { useSharedAddress } from '../../net/site';
import { narrow } from '../../race-view/RaceView';
import { usePlayback } from '../../review-view/playback/usePlayback';
import { Review } from '../../review-view/Review';
import { Button, LinkButton } from '../../ui/Button';
import { copy } from '../../ui/copy';
import { Sheet } from '../../ui/Dialog';
import { ThemeButton, useTitle } from '../../ui/Page';
import { DiceCheck } from './DiceCheck';
import { recordOf } from './dice-comparison';

/** Where words on the bar's buttons would leave no room for the driver's name. */
const snug = media('(max-width: 1149px)');

interface ReplayScreenProps {
  readonly replay: Replay;
  /** Its page, unless it came from a file. */
  readonly address?: string;
}

const stepInAddress = (): number | undefined => Number(/^#step=(\d+)$/.exec(location.hash)?.[1]) || undefined;

function save(replay: Replay): void {
  const { setup, track, dice } = replay;
  download(
    `${track.name} ${setup.game} ${dice.seedHash.slice(0, 6)}.replay.json`,
    'application/json',
    writeReplay(replay),
  );
}

function CopyLinks({ address, step }: { readonly address: string; readonly step: number | undefined }): VNode | null {
  const site = useSharedAddress();
  if (!site) return null;
  const url = site.root + address;
  return (
    <>
      <Button icon="link" onClick={() => copy(url)}>
        {t('copyLink')}
      </Button>
      {step !== undefined && <Button onClick={() => copy(`${url}#step=${step}`)}>{t('copyMoveLink')}</Button>}
    </>
  );
}

export function ReplayScreen({ replay, address }: ReplayScreenProps): VNode {
  const { setup, track, steps, dice } = replay;
  const log = useMemo(
    () =>
      new RaceLog(
        setup,
        track,
        steps.map(({ events }) => events),
      ),
    [replay],
  );
  const playback = usePlayback(log, stepInAddress());
  const [open, setOpen] = useState<'dice' | 'menu'>();
  const close = (): void => setOpen(undefined);
  useTitle(t('tab', { track: track.name }));
  const own =
    recordOf(diceRecords.peek(), dice, address)?.car ?? setup.entrants.findIndex(({ name }) => name === myName.peek());

  const menu = (
    <Sheet title={t('menuTitle')} onClose={close}>
      <div class="row">
        <Button icon="download" onClick={() => save(replay)}>
          {t('download')}
        </Button>
        {address && <CopyLinks address={address} step={playback.upTo < playback.steps ? playback.upTo : undefined} />}
      </div>
      {address && <p class="muted">{t('onlyThisRace')}</p>}
      <div class="row">
        <LinkButton icon="upload" href="replay">
          {t('openFile')}
        </LinkButton>
        <LinkButton icon="home" href=".">
          {t('home')}
        </LinkButton>
        <ThemeButton />
      </div>
    </Sheet>
  );

  const bar = (
    <>
      <Button icon="dice" label={t('checkDice')} onClick={() => setOpen('dice')}>
        {narrow.value || snug.value ? undefined : t('checkDice')}
      </Button>
      {!narrow.value && <Button icon="download" label={t('downloadReplay')} onClick={() => save(replay)} />}
      <Button icon="menu" label={t('menu')} onClick={() => setOpen('menu')} />
    </>
  );

  return (
    <>
      <Review log={log} playback={playback} car={setup.entrants[own] ? own : 0} bar={bar} />
      {open === 'menu' && menu}
      {open === 'dice' && (
        <DiceCheck
          replay={replay}
          address={address}
          onClose={close}
          onShow={(step) => {
            close();
            playback.goTo(step + 1);
          }}
        />
      )}
    </>
  );
}
