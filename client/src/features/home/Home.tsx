import './home.css';
import { GAMES } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameArt } from '../../board/pictures/GameArt';
import { openNewRoom } from '../../net/api';
import { Button, LinkButton } from '../../ui/Button';
import { Icon, type IconName } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { toast } from '../../ui/Toast';
import { GAME_WORDS } from '../../ui/words';
import { Picture } from './Picture';
import { LiveRooms, MyRooms } from './RoomLists';

const PASTIMES: readonly (readonly [path: string, icon: IconName, title: string, line: string])[] = [
  ['editor', 'pen', 'Draw a track', 'Sketch one, or import a real circuit.'],
  ['trial', 'clock', 'Time trial', 'Race par, and the ghost of your best.'],
  ['replay', 'play', 'Open a replay', 'Review a race, and check its dice.'],
];

function CreateRoom(): VNode {
  const [busy, setBusy] = useState(false);
  const create = async (): Promise<void> => {
    setBusy(true);
    const answer = await openNewRoom();
    if (answer.ok) return;
    toast(answer.reason, 'error');
    setBusy(false);
  };
  return (
    <Button big kind="primary" icon="flag" disabled={busy} onClick={create}>
      Create a room
    </Button>
  );
}

export function Home(): VNode {
  return (
    <Page>
      <div class="home">
        <div class="hero">
          <div class="hero-words">
            <h1>Hairpin</h1>
            <p class="hero-line">Tabletop car racing for friends who are apart.</p>
            <CreateRoom />
            <p class="muted">Send a link, or add a bot. No account and no install.</p>
          </div>
          <Picture />
        </div>
        <MyRooms />
        <LiveRooms />
        <section class="stack">
          <h2>Two games, two minutes to learn</h2>
          <div class="home-tiles">
            {GAMES.map((game) => (
              <div key={game} class="card home-game">
                <GameArt game={game} />
                <div class="stack">
                  <h3>{GAME_WORDS[game].name}</h3>
                  <p>{GAME_WORDS[game].line}</p>
                  <LinkButton icon="book" href={`learn/${game}`}>
                    Learn {GAME_WORDS[game].name}
                  </LinkButton>
                </div>
              </div>
            ))}
          </div>
        </section>
        <section class="stack">
          <h2>In the pits</h2>
          <div class="home-tiles">
            {PASTIMES.map(([path, icon, title, line]) => (
              <a key={path} class="card home-link" href={path}>
                <Icon name={icon} />
                <span class="grow">
                  <span class="pick-name">{title}</span>
                  <span class="muted">{line}</span>
                </span>
              </a>
            ))}
          </div>
        </section>
      </div>
    </Page>
  );
}
