import { ordinal } from '@hairpin/shared/games/tell';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import { standings } from '@hairpin/shared/race/standings';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { listenForSpeaker, play } from '../../sound/play';
import { lazy } from '../../ui/lazy';
import { faceOf } from './faces';
import type { RaceTableProps } from './props';
import { Dock } from './table/Dock';
import { latestDice } from './table/latestDice';
import { Rail } from './table/Rail';
import { Side } from './table/Side';
import { storyOf } from './table/story';
import { TopBar } from './table/TopBar';
import { useCamera } from './table/useCamera';
import { useInsets } from './table/useInsets';
import { useTurn } from './table/useTurn';
import './table/layout.css';
import './table/panels.css';

const Board = lazy(async () => (await import('../../board/Board')).Board);

function sound(event: RaceEvent, before: Race): void {
  if (event.type === 'placed') play('finish');
  for (const [name, pace] of faceOf(before).sounds(event, before)) play(name, pace);
}

/** A race on the table, filling the window. It knows nothing of the network, so live play and replays share it. */
export function RaceTable(props: RaceTableProps): VNode {
  const { log, upTo, cars = [], clean = false, cover } = props;
  const race = log.races[upTo]!;
  const turn = useTurn(props);
  const camera = useCamera(turn, props.view);
  const [insets, opening] = useInsets();
  const [shown, setShown] = useState(upTo);
  const [sheet, setSheet] = useState(false);
  const [heard, setHeard] = useState(props.said ?? 0);
  const story = storyOf(log, upTo);
  useEffect(listenForSpeaker, []);
  const asked = turn.mode === 'move' ? turn.car : undefined;
  // Not useEffect, which waits for a frame that a hidden tab never draws.
  useLayoutEffect(() => props.onAsked?.(asked), [asked]);

  // The board has one template for a turn, tested or not.
  const meant = (choice: string): string =>
    (turn.aids.daring && turn.offer && faceOf(race).dared?.(turn.offer.prompt, choice)) || choice;

  return (
    <main class="race" data-game={race.game} data-clean={clean || undefined}>
      <div class="race-board">
        <Board
          log={log}
          upTo={upTo}
          speed={props.speed ?? 1}
          offer={turn.offer}
          preview={turn.pointed}
          help={turn.aids.help}
          camera={camera.mode}
          insets={insets}
          lines={turn.planLine ? [...(props.lines ?? []), turn.planLine] : props.lines}
          interactive={!clean}
          label={`${race.track.name}, with the cars on it`}
          onEvent={sound}
          onShown={(steps) => {
            setShown(steps);
            props.onShown?.(steps);
          }}
          onPoint={(choice) => turn.point(choice && meant(choice))}
          onPick={(choice, pointerType) => turn.press(meant(choice), pointerType)}
          onCameraFree={() => camera.set('free')}
        />
      </div>
      <TopBar race={race} turn={turn} words={props.words} shared={cars.length > 1}>
        {props.bar}
      </TopBar>
      <div class="race-opening" ref={opening}>
        <div class="race-notices">{props.notices}</div>
        {!cover && (
          <div class="race-round race-panel">
            {turn.car !== undefined && <b class="race-place">{ordinal(standings(race).indexOf(turn.car) + 1)}</b>}
            {faceOf(race).round(race)}
          </div>
        )}
        {!cover && latestDice(log, Math.min(upTo, shown + 1))}
        {!clean && (
          <Rail
            race={race}
            camera={camera}
            driving={turn.car !== undefined}
            unread={sheet ? 0 : (props.said ?? 0) - heard}
            onSheet={() => setSheet(true)}
          >
            {props.tools}
          </Rail>
        )}
        {!cover && story.length > 0 && (
          <p class="race-ticker" aria-hidden="true">
            {story.at(-1)!.text}
          </p>
        )}
      </div>
      {cover ? (
        <div class="race-cover">{cover}</div>
      ) : (
        <Dock race={race} turn={turn} clean={clean}>
          {props.controls}
        </Dock>
      )}
      <Side
        race={race}
        story={story}
        cars={cars}
        movers={turn.movers}
        noteFor={props.noteFor}
        camera={camera}
        open={sheet}
        onClose={() => {
          setSheet(false);
          setHeard(props.said ?? 0);
        }}
      >
        {props.side}
      </Side>
    </main>
  );
}
