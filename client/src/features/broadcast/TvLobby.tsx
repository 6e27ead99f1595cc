import '../../room-view/layout/lobby.css';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import { seatsText } from '@hairpin/shared/text/en/room/seats';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { ConnectionBadge } from '../../room-view/layout/ConnectionBadge';
import { Panel } from '../../room-view/layout/Panel';
import { SeatCar } from '../../room-view/seats/SeatCar';
import { SeatTags } from '../../room-view/seats/SeatRow';
import { useTrackPreview } from '../../tracks/catalogue';
import { TrackPicture } from '../../tracks/TrackPicture';
import { Page } from '../../ui/Page';

/** What a big screen shows between races. It may be on a stream, so it never shows a link. */
export function TvLobby({ session }: { readonly session: Session }): VNode {
  const room = session.room.value!;
  const { game, laps } = room.settings;
  const preview = useTrackPreview(room.track.id);
  const note = `${termText(`game.${game}`)} · ${room.track.circuit ? termText('laps', { laps }) : t('sprint')}`;
  return (
    <Page title={t('nextRace')} tools={<ConnectionBadge session={session} />}>
      <h1 class="tv-title">{t('soon')}</h1>
      <div class="lobby tv-lobby">
        <Panel name="track" title={room.track.name} note={note}>
          <TrackPicture preview={preview} game={game} />
        </Panel>
        <Panel name="drivers" title={t('grid')}>
          <ul class="seats" aria-label={seatsText('seats')}>
            {room.seats.map((seat) => (
              <li key={seat.id} class="seat">
                <SeatCar room={room} seat={seat} />
                <bdi class="seat-name grow">{seat.name}</bdi>
                <SeatTags room={room} seat={seat} />
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </Page>
  );
}
