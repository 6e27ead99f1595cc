import '../room-view/layout/room.css';
import { hasBegun } from '@hairpin/shared/series/series';
import { appText as t } from '@hairpin/shared/text/en/room/app';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { PageProps } from '../browser/router';
import { TvLobby } from '../features/broadcast/TvLobby';
import { Lobby } from '../features/lobby/Lobby';
import { RefusalPage } from '../features/room/RefusalPage';
import { SeatClaim } from '../features/room/SeatClaim';
import { type LinkKind, useSession } from '../features/room/useSession';
import type { Session } from '../net/session';
import { askSharedAddress } from '../net/site';
import { Reactions } from '../room-view/chat/Reactions';
import { GarageContext } from '../room-view/layout/parts';
import { RoomSheet } from '../room-view/menu/RoomMenu';
import { claimableOnArrival, OldSeatOffer } from '../room-view/seats/OldSeat';
import { builtInTracks } from '../tracks/catalogue';
import { Loading } from '../ui/EmptyState';
import { lazy } from '../ui/lazy';
import { Page } from '../ui/Page';
import { seriesSetup } from './series-setup';

const RaceScreen = lazy(async () => (await import('../features/live-race/RaceScreen')).RaceScreen);
const PaddockScreen = lazy(async () => (await import('./PaddockScreen')).PaddockScreen);
const Garage = lazy(
  async () => (await import('../features/garage/Garage')).Garage,
  () => null,
);
const TvPaddock = lazy(async () => (await import('../features/broadcast/TvPaddock')).TvPaddock);

/** Long enough for the lobby's own requests to finish first. */
const PRELOAD_AFTER_MS = 1000;

interface RoomProps {
  readonly session: Session;
  readonly tv: boolean;
}

function BetweenRaces({ session, tv }: RoomProps): VNode {
  const { series } = session.room.value!;
  if (tv) return series ? <TvPaddock session={session} /> : <TvLobby session={session} />;
  if (series && hasBegun(series)) return <PaddockScreen session={session} />;
  return <Lobby session={session} seriesSetup={seriesSetup} />;
}

function Room({ session, tv }: RoomProps): VNode {
  useEffect(() => {
    const timer = setTimeout(() => [RaceScreen, RoomSheet].map((part) => part.preload()), PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  claimableOnArrival(session);
  const { status, race, series } = session.room.value!;
  // In a series, a race's results are for those who saw it, and each moves on from them in their own time.
  const [watched, setWatched] = useState<number>();
  useLayoutEffect(() => {
    if (status === 'racing') setWatched(race);
  }, [status, race]);
  const showsRace = status === 'racing' || (status === 'results' && (!series || watched === race));
  const watching = session.myCars.value.length === 0 && !session.isHost.value;
  return (
    <GarageContext.Provider value={Garage}>
      {showsRace ? (
        <RaceScreen session={session} tv={tv} onMoveOn={() => setWatched(undefined)} />
      ) : (
        <BetweenRaces session={session} tv={tv} />
      )}
      {!tv && <SeatClaim session={session} />}
      {!tv && showsRace && watching && <OldSeatOffer session={session} class="claim card" />}
      <Reactions session={session} />
    </GarageContext.Provider>
  );
}

/** r/LINK to play, w/LINK to watch, and tv/LINK for the clean view. */
export function RoomPage({ params }: PageProps): VNode {
  const [linkKind, link] = params as [LinkKind, string];
  const session = useSession(linkKind, link);
  // The lobby needs these, and they can travel while the socket opens.
  useLayoutEffect(() => void Promise.all([askSharedAddress(), builtInTracks()]), []);
  const arrived = session.room.value && session.you.value && session.connection.value !== 'connecting';
  const refusal = session.refusal.value;
  if (refusal && (!arrived || session.connection.value === 'closed')) {
    return <RefusalPage session={session} refusal={refusal} tv={linkKind === 'tv'} />;
  }
  if (arrived) return <Room session={session} tv={linkKind === 'tv'} />;
  return (
    <Page>
      <Loading text={t('joining')} />
    </Page>
  );
}
