import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import { termText } from '@hairpin/shared/text/en/terms';
import { GAMES, type GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { GameArt } from '../../board/pictures/GameArt';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/settings/change-settings';
import { builtInTracks } from '../../tracks/catalogue';

export function GameChoice({ session }: { readonly session: Session }): VNode {
  const { settings, track } = session.room.value!;
  const choose = async (game: GameId): Promise<unknown> => {
    // Some tracks suit only one game, and choosing the other should not be refused for that.
    const instead = track.field[game] > 0 ? undefined : (await builtInTracks()).find(({ field }) => field[game] > 0);
    return changeSettings(session, instead ? { game, track: instead.id, laps: instead.laps } : { game });
  };
  return (
    <fieldset class="games" disabled={!session.isHost.value}>
      <legend class="visually-hidden">{t('game')}</legend>
      {GAMES.map((game) => (
        <label key={game} class="pick">
          <input
            class="cover"
            type="radio"
            name="game"
            aria-label={termText(`game.${game}`)}
            checked={game === settings.game}
            onChange={() => choose(game)}
          />
          <GameArt game={game} />
          <span class="pick-name">{termText(`game.${game}`)}</span>
          <span class="muted">{termText(`pitch.${game}`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
