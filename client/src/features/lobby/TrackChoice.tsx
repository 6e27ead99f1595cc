import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/settings/change-settings';
import { Laps, TrackPicker } from '../../room-view/settings/track-controls';
import { useTrackPreview } from '../../tracks/catalogue';
import { TrackPicture, TrackTags } from '../../tracks/TrackPicture';
import { Button, LinkButton } from '../../ui/Button';

export function TrackChoice({ session }: { readonly session: Session }): VNode {
  const [picking, setPicking] = useState(false);
  const { settings, track, seats } = session.room.value!;
  const { game } = settings;
  const preview = useTrackPreview(track.id);
  return (
    <div class="track-choice">
      <TrackPicture preview={preview} game={game} />
      <div class="track-words">
        <h3>{track.name}</h3>
        <TrackTags preview={preview} game={game} length={track.length} />
        {preview?.blurb && <p class="muted">{preview.blurb}</p>}
        {seats.length > track.field[game] && <p class="field-error">{t('narrow', { n: track.field[game] })}</p>}
      </div>
      <div class="track-tools row">
        {session.isHost.value && (
          <Button icon="swap" onClick={() => setPicking(true)}>
            {t('changeTrack')}
          </Button>
        )}
        <Laps
          track={track}
          laps={settings.laps}
          onChange={session.isHost.value ? (laps) => changeSettings(session, { laps }) : undefined}
        />
        <LinkButton kind="quiet" icon="print" label={t('print')} href={`t/${track.id}`} target="_blank" />
      </div>
      {picking && (
        <TrackPicker
          game={game}
          chosen={track.id}
          onPick={(id, laps) => changeSettings(session, { track: id, laps })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
