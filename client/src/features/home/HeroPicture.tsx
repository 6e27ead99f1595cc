import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GameArt } from '../../board/pictures/GameArt';
import { lazy } from '../../ui/lazy';

const BotRace = lazy(
  async () => (await import('./BotRace')).BotRace,
  () => null,
);

/** The board is the heaviest download there is, so the page and its lists go first. */
const START_AFTER_MS = 700;

/** A drawing, which a bot race covers once it is ready. */
export function HeroPicture(): VNode {
  const [started, setStarted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStarted(true), START_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="hero-picture">
      <GameArt game="delta" />
      {started && <BotRace />}
    </div>
  );
}
