import type { RoomSummary } from '@hairpin/shared/protocol/api';
import { homeText as t } from '@hairpin/shared/text/en/home';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { get, post } from '../../net/api';
import type { Answer } from '../../net/api-client';
import { browserKey, myRooms } from '../../net/identity';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';

type Listed = RoomSummary & { readonly myTurn?: boolean };

const REFRESH_MS = 30_000;
const FIRST_FEW = 6;

function stageOf({ status, series, myTurn }: Listed): string {
  if (myTurn) return t('yourMove');
  if (!series || status === 'racing') return t(`status.${status}`);
  const { round, rounds, over } = series;
  return over ? t('status.results') : rounds ? t('raceOf', { round, rounds }) : t('round', { round });
}

const titleOf = ({ game, track, series }: Listed): string =>
  t(`room.${series?.format ?? 'race'}`, { game: termText(`game.${game}`), track });

/** Asks again now and then while the tab is in view, and on coming back to it. */
function useRooms(ask: () => Promise<Answer<{ readonly rooms: readonly Listed[] }>> | undefined): readonly Listed[] {
  const [rooms, setRooms] = useState<readonly Listed[]>([]);
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const answer = document.hidden ? undefined : await ask();
      if (answer?.ok) setRooms(answer.rooms);
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return rooms;
}

interface RoomListProps {
  readonly title: string;
  readonly rooms: readonly Listed[];
  readonly kindOf: (link: string) => 'r' | 'w';
}

function RoomList({ title, rooms, kindOf }: RoomListProps): VNode | null {
  const [all, setAll] = useState(false);
  if (rooms.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="home-rooms" aria-label={title}>
        {(all ? rooms : rooms.slice(0, FIRST_FEW)).map((room) => (
          <li key={room.link}>
            <a class="card home-link" href={`${kindOf(room.link)}/${room.link}`}>
              <Icon name={kindOf(room.link) === 'w' ? 'eye' : 'flag'} />
              <span class="grow">
                <span class="pick-name">{titleOf(room)}</span>
                <span class="muted">{room.names.join(', ') || t('nobody')}</span>
              </span>
              <span class={room.myTurn ? 'tag bright' : 'tag'}>{stageOf(room)}</span>
            </a>
          </li>
        ))}
      </ul>
      {!all && rooms.length > FIRST_FEW && (
        <Button onClick={() => setAll(true)}>{t('showAll', { count: rooms.length })}</Button>
      )}
    </section>
  );
}

export function MyRooms(): VNode {
  const rooms = useRooms(() => {
    const links = myRooms.value.map(({ link }) => link);
    return links.length > 0 ? post('my-rooms', { key: browserKey(), links }) : undefined;
  });
  const mineFirst = rooms.toSorted((a, b) => Number(b.myTurn) - Number(a.myTurn));
  const kindOf = (link: string): 'r' | 'w' => myRooms.value.find((room) => room.link === link)?.kind ?? 'r';
  return <RoomList title={t('myRooms')} rooms={mineFirst} kindOf={kindOf} />;
}

export const LiveRooms = (): VNode => (
  <RoomList title={t('live')} rooms={useRooms(() => get('live'))} kindOf={() => 'w'} />
);
