import { RaceLog } from '@hairpin/shared/games/log';
import type { Replay } from '@hairpin/shared/games/replay';
import { writeReplay } from '@hairpin/shared/replay/write';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { urlOf } from '../../app/router';
import { download } from '../../editor/download';
import { myName } from '../../net/identity';
import { pledges } from '../../net/pledges';
import { narrow } from '../../screens/race/RaceTable';
import { Button, LinkButton } from '../../ui/Button';
import { copy } from '../../ui/copy';
import { Sheet } from '../../ui/Dialog';
import { ThemeButton, useTitle } from '../../ui/Page';
import { media } from '../../ui/theme';
import { Review } from '../review/Review';
import { replayAddress } from './address';
import { DiceCheck } from './DiceCheck';
import { PastRaces } from './PastRaces';
import { usePlayback } from './usePlayback';
import { recordOf } from './witness';

/** Where words on the bar's buttons would leave no room for the driver's name. */
const snug = media('(max-width: 1149px)');

interface ReplayScreenProps {
  readonly replay: Replay;
  /** Where it is kept, unless it came from a file. */
  readonly room?: { readonly link: string; readonly race: number; readonly password: string | undefined };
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

export function ReplayScreen({ replay, room }: ReplayScreenProps): VNode {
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
  useTitle(`Replay at ${track.name}`);
  const address = room && replayAddress(room.link, room.race);
  const own =
    recordOf(pledges.peek(), dice, address)?.car ?? setup.entrants.findIndex(({ name }) => name === myName.peek());

  const menu = (
    <Sheet title="This replay" onClose={close}>
      <div class="row">
        <Button icon="download" onClick={() => save(replay)}>
          Download
        </Button>
        {address && (
          <Button icon="link" onClick={() => copy(urlOf(address))}>
            Copy link
          </Button>
        )}
        {address && playback.upTo < playback.steps && (
          <Button onClick={() => copy(urlOf(`${address}#step=${playback.upTo}`))}>Copy link to this move</Button>
        )}
      </div>
      {room && (
        <>
          <p class="muted">The link lets people watch the room too. The file holds only this race.</p>
          <h3>Races in this room</h3>
          <PastRaces link={room.link} password={room.password} />
        </>
      )}
      <div class="row">
        <LinkButton icon="upload" href="replay">
          Open a file
        </LinkButton>
        <LinkButton icon="home" href=".">
          Home
        </LinkButton>
        <ThemeButton />
      </div>
    </Sheet>
  );

  const bar = (
    <>
      <Button icon="dice" label="Check the dice" onClick={() => setOpen('dice')}>
        {narrow.value || snug.value ? undefined : 'Check the dice'}
      </Button>
      {!narrow.value && <Button icon="download" label="Download the replay" onClick={() => save(replay)} />}
      <Button icon="menu" label="Replay menu" onClick={() => setOpen('menu')} />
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
