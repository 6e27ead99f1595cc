import { RaceLog } from '@hairpin/shared/games/log';
import { homeText as t } from '@hairpin/shared/text/en/home';
import { termText } from '@hairpin/shared/text/en/terms';
import type { GameId } from '@hairpin/shared/track/track';
import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Board } from '../../board/Board';
import { reducedMotion } from '../../browser/theme';
import { randomId } from '../../net/identity';
import { Button } from '../../ui/Button';
import type { RaceRun, RaceWanted } from './bot-race.worker';

/** It opens where there is most to see: Delta's cars still in a pack, and Vector's with trails behind them. */
const OPENS_AT = { delta: 0.04, vector: 0.4 };
const BETWEEN_MOVES_MS = 120;

function useBotRace(game: GameId): RaceLog | undefined {
  const [log, setLog] = useState<RaceLog>();
  useEffect(() => {
    const worker = new Worker(new URL('./bot-race.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: { setup, track, steps } }: MessageEvent<RaceRun>) => {
      setLog(new RaceLog(setup, track, steps));
      worker.terminate();
    };
    worker.postMessage({ game, seed: randomId() } satisfies RaceWanted);
    return () => worker.terminate();
  }, [game]);
  return log;
}

function useOnScreen(element: RefObject<HTMLElement | null>): boolean {
  const [onScreen, setOnScreen] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setOnScreen(entries.at(-1)!.isIntersecting));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return onScreen;
}

function Playback({ log, onOther }: { readonly log: RaceLog; readonly onOther: () => void }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [upTo, setUpTo] = useState(Math.floor(log.steps.length * OPENS_AT[log.race.game]));
  const [shown, setShown] = useState<number>();
  const [playing, setPlaying] = useState(!reducedMotion.value);
  const over = upTo === log.steps.length;
  const moving = useOnScreen(frame) && playing && !over;
  useEffect(() => {
    if (!moving || shown !== upTo) return undefined;
    // A hidden tab gives no frames, so the race waits there too.
    const timer = setTimeout(() => requestAnimationFrame(() => setUpTo(upTo + 1)), BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [moving, shown, upTo]);

  const { game } = log.race;
  return (
    <div ref={frame} class="bot-race" data-ready={shown !== undefined}>
      <Board
        log={log}
        upTo={upTo}
        camera={game === 'delta' && !over ? 'action' : 'track'}
        interactive={false}
        label={t('botRace', { game: termText(`game.${game}`) })}
        onShown={setShown}
      />
      <div class="bot-race-tools row">
        <Button icon="swap" onClick={onOther}>
          {t('seeGame', { game: termText(`game.${other(game)}`) })}
        </Button>
        {!over && (
          <Button
            icon={playing ? 'pause' : 'play'}
            label={playing ? t('pauseBots') : t('playBots')}
            onClick={() => setPlaying(!playing)}
          />
        )}
      </div>
    </div>
  );
}

const other = (game: GameId): GameId => (game === 'delta' ? 'vector' : 'delta');

/** Four bots in a race that nobody has seen before. It stops at the finish, and while nobody can see it. */
export function BotRace(): VNode | null {
  const [game, setGame] = useState<GameId>('delta');
  const log = useBotRace(game);
  return log ? <Playback key={log} log={log} onOther={() => setGame(other(log.race.game))} /> : null;
}
