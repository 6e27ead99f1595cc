import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/settings/change-settings';
import { Laps, TrackPicker } from '../../room-view/settings/track-controls';
import { useTrackLook } from '../../tracks/catalogue';
import { TrackPicture, TrackTags } from '../../tracks/TrackPicture';
import { Button, LinkButton } from '../../ui/Button';
import { counted } from '../../ui/words';

export function TrackChoice({ session }: { readonly session: Session }): VNode {
  const [picking, setPicking] = useState(false);
  const { settings, track, seats } = session.room.value!;
  const { game } = settings;
  const look = useTrackLook(track.id);
  return (
    <div class="track-choice">
      <TrackPicture look={look} game={game} />
      <div class="track-words">
        <h3>{track.name}</h3>
        <TrackTags look={look} game={game} length={track.length} />
        {look?.blurb && <p class="muted">{look.blurb}</p>}
        {seats.length > track.field[game] && (
          <p class="field-error">It has start places for only {counted(track.field[game], 'car')}.</p>
        )}
      </div>
      <div class="track-tools row">
        {session.isHost.value && (
          <Button icon="swap" onClick={() => setPicking(true)}>
            Change track
          </Button>
        )}
        <Laps
          track={track}
          laps={settings.laps}
          onChange={session.isHost.value ? (laps) => changeSettings(session, { laps }) : undefined}
        />
        <LinkButton kind="quiet" icon="print" label="Print or edit this track" href={`t/${track.id}`} target="_blank" />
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
