import { ordinal } from '@hairpin/shared/commentary/race-log';
import { standings } from '@hairpin/shared/engine/standings';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { listenForSpeaker, play } from '../sound/play';
import { lazy } from '../ui/lazy';
import { media } from '../ui/theme';
import { presenterOf } from './games/presenters';
import { useCamera } from './input/useCamera';
import { useTurn } from './input/useTurn';
import type { RaceViewProps } from './model/props';
import type { Cue } from './panels/cue';
import { Dock } from './panels/Dock';
import { LatestDice } from './panels/LatestDice';
import { MiniMap } from './panels/MiniMap';
import { Rail } from './panels/Rail';
import { type News, newsOf, Shout } from './panels/Shout';
import { Side } from './panels/Side';
import { storyOf } from './panels/story';
import { TopBar } from './panels/TopBar';
import { useInsets } from './panels/useInsets';
import './layout.css';
import './panels/panels.css';

const Board = lazy(async () => (await import('../board/Board')).Board);

/** Where the side is a sheet, as in layout.css. */
export const narrow = media('(max-width: 899px), (max-height: 519px)');

/** Scrubbing a long replay would otherwise add and remove thousands of sentences in each frame. */
const REPLAY_LOG = 200;
/** From this speed the camera shows the whole track, rather than dart from car to car. */
const TOO_FAST_TO_FOLLOW = 4;

function sound(event: RaceEvent, before: Race): void {
  if (event.type === 'placed') play('finish');
  for (const [name, pace] of presenterOf(before).sounds(event, before)) play(name, pace);
}

/** A race on the table, filling the window. It knows nothing of the network, so live play and replays share it. */
export function RaceView(props: RaceViewProps): VNode {
  const { log, upTo, cars = [], tv = false, overlay } = props;
  const race = log.races[upTo]!;
  const turn = useTurn(props);
  const [over, setOver] = useState(!!race.ended);
  const camera = useCamera(turn, over || (props.speed ?? 1) >= TOO_FAST_TO_FOLLOW, props.initialCamera);
  const [insets, opening] = useInsets();
  // Signals, so that what the board shows in mid-frame does not render the whole table.
  const cue = useSignal<Cue>({ steps: upTo });
  const news = useSignal<News | undefined>(undefined);
  const [sheet, setSheet] = useState(false);
  const [heard, setHeard] = useState(props.chatCount ?? 0);
  const story = useMemo(() => storyOf(log, upTo), [log, upTo]);
  useEffect(listenForSpeaker, []);
  const asked = turn.mode === 'move' ? turn.car : undefined;
  // Not useEffect, which waits for a frame that a hidden tab never draws.
  useLayoutEffect(() => props.onAsked?.(asked), [asked]);

  // The board has one template for a turn, tested or not.
  const meant = (choice: string): string =>
    (turn.padOptions.testTurns && turn.offer && presenterOf(race).withTest?.(turn.offer.prompt, choice)) || choice;

  const dice = <LatestDice log={log} cue={cue} />;
  const round = !overlay && (
    <div class="race-round">
      {turn.car !== undefined && <b class="race-place">{ordinal(standings(race).indexOf(turn.car) + 1)}</b>}
      {presenterOf(race).round(race)}
    </div>
  );

  return (
    <main class="race" data-game={race.game} data-clean={tv || undefined}>
      <div class="race-board">
        <Board
          log={log}
          upTo={upTo}
          speed={props.speed ?? 1}
          offer={props.replay ? undefined : turn.offer}
          preview={turn.pointed}
          help={turn.padOptions.help}
          camera={camera.mode}
          insets={insets}
          lines={turn.planLine ? [...(props.lines ?? []), turn.planLine] : props.lines}
          interactive={!tv}
          label={`${race.track.name}, with the cars on it`}
          onEvent={(event, before) => {
            sound(event, before);
            cue.value = { steps: cue.peek().steps, event };
            news.value = newsOf(event, before) ?? news.peek();
          }}
          onShown={(steps) => {
            cue.value = { steps };
            setOver(!!log.races[steps]!.ended);
            props.onShown?.(steps);
          }}
          onPoint={(choice) => turn.point(choice && meant(choice))}
          onPick={(choice, pointerType) => turn.press(meant(choice), pointerType)}
          onCameraFree={() => camera.set('free')}
        />
      </div>
      <TopBar race={race} turn={turn} status={props.status} shared={cars.length > 1}>
        {!narrow.value && round}
        {props.bar}
      </TopBar>
      <div class="race-opening">
        <div class="race-clear" ref={opening} />
        <div class="race-notices">{props.notices}</div>
        {!overlay && (narrow.value && !props.replay ? round : dice)}
        {!overlay && <Shout news={news} />}
        {tv ? (
          !overlay && (
            <div class="race-rail">
              <div class="race-map race-panel">
                <MiniMap race={race} />
              </div>
            </div>
          )
        ) : (
          <Rail
            race={race}
            camera={camera}
            driving={turn.car !== undefined}
            unread={sheet ? 0 : (props.chatCount ?? 0) - heard}
            onSheet={() => setSheet(true)}
          >
            {props.tools}
          </Rail>
        )}
        {!overlay && story.length > 0 && (
          <p class="race-ticker" aria-hidden="true">
            {story.at(-1)!.text}
          </p>
        )}
      </div>
      {overlay ? (
        <div class="race-cover">{overlay}</div>
      ) : (
        <Dock race={race} turn={turn} tv={tv} replay={props.replay} dice={narrow.value && dice}>
          {props.controls}
        </Dock>
      )}
      <Side
        race={race}
        story={story}
        from={props.replay ? Math.max(0, story.length - REPLAY_LOG) : 0}
        cars={cars}
        movers={turn.movers}
        noteFor={props.noteFor}
        camera={camera}
        open={sheet}
        onClose={() => {
          setSheet(false);
          setHeard(props.chatCount ?? 0);
        }}
      >
        {props.side}
      </Side>
    </main>
  );
}
