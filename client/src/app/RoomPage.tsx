import '../room-view/layout/room.css';
import { hasBegun } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { PageProps } from '../browser/router';
import { TvLobby } from '../features/broadcast/TvLobby';
import { Lobby } from '../features/lobby/Lobby';
import { Claims } from '../features/room/Claims';
import { ShutOut } from '../features/room/ShutOut';
import { type Entrance, useSession } from '../features/room/useSession';
import type { Session } from '../net/session';
import { askSharedAddress } from '../net/site';
import { Reactions } from '../room-view/chat/Reactions';
import { RoomSheet } from '../room-view/menu/RoomMenu';
import { emptyOnArrival, OldSeatOffer } from '../room-view/seats/OldSeat';
import { builtInTracks } from '../tracks/catalogue';
import { Loading } from '../ui/EmptyState';
import { lazy } from '../ui/lazy';
import { Page } from '../ui/Page';

const RaceScreen = lazy(async () => (await import('../features/live-race/RaceScreen')).RaceScreen);
const Paddock = lazy(async () => (await import('../features/series/Paddock')).Paddock);
const TvPaddock = lazy(async () => (await import('../features/broadcast/TvPaddock')).TvPaddock);

/** Long enough for the lobby's own requests to have the line to themselves. */
const PRELOAD_AFTER_MS = 1000;

function Inside({ session, tv }: { readonly session: Session; readonly tv: boolean }): VNode {
  useEffect(() => {
    const timer = setTimeout(() => [RaceScreen, RoomSheet].map((part) => part.preload()), PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  emptyOnArrival(session);
  const { status, race, series } = session.room.value!;
  // In a series, a race's results are for those who saw it, and each moves on from them in their own time.
  const [watched, setWatched] = useState<number>();
  useLayoutEffect(() => {
    if (status === 'racing') setWatched(race);
  }, [status, race]);
  const atTrack = status === 'racing' || (status === 'results' && (!series || watched === race));
  const watching = session.myCars.value.length === 0 && !session.isHost.value;
  const Waiting = tv ? (series ? TvPaddock : TvLobby) : series && hasBegun(series) ? Paddock : Lobby;
  return (
    <>
      {atTrack ? (
        <RaceScreen session={session} tv={tv} onMoveOn={() => setWatched(undefined)} />
      ) : (
        <Waiting session={session} />
      )}
      {!tv && <Claims session={session} />}
      {!tv && atTrack && watching && <OldSeatOffer session={session} class="claim card" />}
      <Reactions session={session} />
    </>
  );
}

/** r/LINK to play, w/LINK to watch, and tv/LINK for the clean view. */
export function RoomPage({ params }: PageProps): VNode {
  const [entrance, link] = params as [Entrance, string];
  const session = useSession(entrance, link);
  // The lobby needs these, and they can travel while the socket opens.
  useLayoutEffect(() => void Promise.all([askSharedAddress(), builtInTracks()]), []);
  const arrived = session.room.value && session.you.value && session.connection.value !== 'connecting';
  const refusal = session.refusal.value;
  if (refusal && (!arrived || session.connection.value === 'closed')) {
    return <ShutOut session={session} refusal={refusal} tv={entrance === 'tv'} />;
  }
  if (arrived) return <Inside session={session} tv={entrance === 'tv'} />;
  return (
    <Page>
      <Loading text="Joining the room…" />
    </Page>
  );
}
