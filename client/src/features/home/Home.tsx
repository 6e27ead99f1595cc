import './home.css';
import { homeText as t } from '@hairpin/shared/text/en/home';
import { termText } from '@hairpin/shared/text/en/terms';
import { GAMES } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameArt } from '../../board/pictures/GameArt';
import { openNewRoom } from '../../net/api';
import { Button, LinkButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { toast } from '../../ui/Toast';
import { HeroPicture } from './HeroPicture';
import { LiveRooms, MyRooms } from './RoomLists';

const OTHER_PAGES = [
  ['editor', 'pen'],
  ['trial', 'clock'],
  ['replay', 'play'],
] as const;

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
      {t('create')}
    </Button>
  );
}

export function Home(): VNode {
  return (
    <Page>
      <div class="home">
        <div class="hero">
          <div class="hero-words">
            <h1>{t('name')}</h1>
            <p class="hero-line">{t('pitch')}</p>
            <CreateRoom />
            <p class="muted">{t('how')}</p>
          </div>
          <HeroPicture />
        </div>
        <MyRooms />
        <LiveRooms />
        <section class="stack">
          <h2>{t('games')}</h2>
          <div class="home-tiles">
            {GAMES.map((game) => (
              <div key={game} class="card home-game">
                <GameArt game={game} />
                <div class="stack">
                  <h3>{termText(`game.${game}`)}</h3>
                  <p>{termText(`pitch.${game}`)}</p>
                  <LinkButton icon="book" href={`learn/${game}`}>
                    {t('learn', { game: termText(`game.${game}`) })}
                  </LinkButton>
                </div>
              </div>
            ))}
          </div>
        </section>
        <section class="stack">
          <h2>{t('pits')}</h2>
          <div class="home-tiles">
            {OTHER_PAGES.map(([path, icon]) => (
              <a key={path} class="card home-link" href={path}>
                <Icon name={icon} />
                <span class="grow">
                  <span class="pick-name">{t(`${path}.title`)}</span>
                  <span class="muted">{t(`${path}.text`)}</span>
                </span>
              </a>
            ))}
          </div>
        </section>
      </div>
    </Page>
  );
}
