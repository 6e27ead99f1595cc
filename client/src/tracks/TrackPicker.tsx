import './tracks.css';
import { termText } from '@hairpin/shared/text/en/terms';
import { trackPickerText as t } from '@hairpin/shared/text/en/workshop/track-picker';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { post } from '../net/api';
import { OFFLINE } from '../net/api-client';
import { randomId } from '../net/identity';
import { useAnswer } from '../net/useAnswer';
import { Button, LinkButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Loading } from '../ui/EmptyState';
import { toast } from '../ui/Toast';
import { builtInTracks, type TrackPreview } from './catalogue';
import { myTracks } from './my-tracks';
import { TrackPicture, TrackTags } from './TrackPicture';

interface TileProps {
  readonly name: string;
  readonly preview: TrackPreview & { readonly length: number };
  readonly game: GameId;
  readonly suits: boolean;
  readonly chosen?: boolean;
  readonly onClick: () => void;
}

function Tile({ name, preview, game, suits, chosen, onClick }: TileProps): VNode {
  return (
    <button
      type="button"
      class="pick track-tile"
      aria-pressed={chosen}
      disabled={!suits}
      title={preview.blurb}
      onClick={onClick}
    >
      <TrackPicture preview={preview} game={game} />
      <span class="pick-name">{name}</span>
      {suits ? (
        <TrackTags preview={preview} game={game} length={preview.length} />
      ) : (
        <span class="muted">{t('notFor', { game: termText(`game.${game}`) })}</span>
      )}
    </button>
  );
}

interface TrackPickerProps {
  readonly game: GameId;
  readonly chosen?: string;
  /** Given a track that the server has, and the laps that suit it. The picker closes if it answers true. */
  readonly onPick: (id: string, laps: number) => Promise<boolean>;
  readonly onClose: () => void;
}

const surprise = async (): Promise<TrackFile> =>
  (await import('@hairpin/shared/track/catalogue/random-track')).randomTrack(randomId());

export function TrackPicker({ game, chosen, onPick, onClose }: TrackPickerProps): VNode {
  const builtIn = useAnswer(builtInTracks);
  // The editor opens in another tab, so coming back to this one may bring a new track.
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const back = (): void => setReturns((count) => count + 1);
    document.addEventListener('visibilitychange', back);
    return () => document.removeEventListener('visibilitychange', back);
  }, []);
  // A private window may have no storage, and so no tracks.
  const mine = useAnswer(() => myTracks().catch(() => []), [returns]);
  const [busy, setBusy] = useState(false);
  const pick = async (id: string, laps: number): Promise<void> => {
    if (await onPick(id, laps)) onClose();
  };
  const upload = async (file: TrackFile | Promise<TrackFile>): Promise<void> => {
    setBusy(true);
    const card = await Promise.resolve(file).then(
      (ready) => post('tracks', ready),
      () => OFFLINE,
    );
    if (card.ok) await pick(card.id, 1);
    else toast(card.reason, 'error');
    setBusy(false);
  };
  return (
    <Dialog title={t('title')} shape="wide" onClose={onClose}>
      <fieldset class="stack" disabled={busy} aria-busy={busy}>
        <div class="row">
          <Button kind="bright" icon="dice" onClick={() => upload(surprise())}>
            {t('surprise')}
          </Button>
          <LinkButton icon="pen" href="editor" target="_blank">
            {t('draw')}
          </LinkButton>
          {mine?.length === 0 && <p class="muted">{t('noneSaved')}</p>}
        </div>
        {mine && mine.length > 0 && (
          <>
            <h3>{t('mine')}</h3>
            <div class="track-tiles">
              {mine
                .filter(({ problem }) => !problem)
                .map((track) => (
                  <Tile
                    key={track.id}
                    name={track.file.name}
                    preview={track}
                    game={game}
                    suits={track.games.includes(game)}
                    onClick={() => upload(track.file)}
                  />
                ))}
            </div>
            {mine.map(
              ({ id, file, problem }) =>
                problem && (
                  <p key={id} class="muted">
                    {t('unfit', { name: file.name, problem })}
                  </p>
                ),
            )}
            <h3>{t('builtIn')}</h3>
          </>
        )}
        {!builtIn && <Loading />}
        {builtIn?.length === 0 && <p role="alert">{OFFLINE.reason}</p>}
        <div class="track-tiles">
          {builtIn?.map((track) => (
            <Tile
              key={track.id}
              name={track.name}
              preview={track}
              game={game}
              suits={track.field[game] > 0}
              chosen={track.id === chosen}
              onClick={() => pick(track.id, track.laps)}
            />
          ))}
        </div>
      </fieldset>
    </Dialog>
  );
}
