import { standings } from '@hairpin/shared/engine/standings';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import { termText } from '@hairpin/shared/text/en/terms';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { media } from '../browser/theme';
import { play, unlockAudioOnGesture } from '../sound/play';
import { lazy } from '../ui/lazy';
import { presenterOf } from './games/presenters';
import { useCamera } from './input/useCamera';
import { useDriverInput } from './input/useDriverInput';
import type { RaceViewProps } from './model/props';
import { type Announcement, announcementOf, Banner } from './panels/Banner';

import { Dock } from './panels/Dock';
import { type BoardProgress, LatestDice } from './panels/LatestDice';
import { logEntries } from './panels/log-entries';
import { MiniMap } from './panels/MiniMap';
import { Rail } from './panels/Rail';
import { SidePanel } from './panels/SidePanel';
import { TopBar } from './panels/TopBar';
import { useInsets } from './panels/useInsets';
import './layout.css';
import './panels/panels.css';

const Board = lazy(async () => (await import('../board/Board')).Board);

/** Whether the side panel is a pull-up sheet. The same query is in layout.css. */
export const narrow = media('(max-width: 899px), (max-height: 519px)');

/** Scrubbing a long replay would otherwise add and remove thousands of log entries in each frame. */
const MAX_REPLAY_LOG_ENTRIES = 200;
/** From this speed the camera shows the whole track, rather than dart from car to car. */
const TOO_FAST_TO_FOLLOW = 4;

function playSounds(event: RaceEvent, before: Race): void {
  if (event.type === 'placed') play('finish');
  for (const [name, pace] of presenterOf(before).sounds(event, before)) play(name, pace);
}

/** A race, filling the window. It knows nothing of the network, so live play and replays share it. */
export function RaceView(props: RaceViewProps): VNode {
  const { log, upTo, cars = [], tv = false, overlay } = props;
  const race = log.races[upTo]!;
  const input = useDriverInput(props);
  const [over, setOver] = useState(!!race.ended);
  const camera = useCamera(input, over || (props.speed ?? 1) >= TOO_FAST_TO_FOLLOW, props.initialCamera);
  const [insets, opening] = useInsets();
  // Signals, so that an event in mid-animation re-renders only the dice and the banner.
  const progress = useSignal<BoardProgress>({ steps: upTo });
  const announcement = useSignal<Announcement | undefined>(undefined);
  const [sheetOpen, setSheetOpen] = useState(false);
  const [chatSeen, setChatSeen] = useState(props.chatCount ?? 0);
  const entries = useMemo(() => logEntries(log, upTo), [log, upTo]);
  useEffect(unlockAudioOnGesture, []);
  const asked = input.mode === 'move' ? input.car : undefined;
  // Not useEffect, which waits for a frame that a hidden tab never draws.
  useLayoutEffect(() => props.onAsked?.(asked), [asked]);

  // The board shows one template for a turn, so the "Test turns" switch decides which choice a pick means.
  const withTest = (choice: string): string =>
    (input.padOptions.testTurns && input.decision && presenterOf(race).withTest?.(input.decision.prompt, choice)) ||
    choice;

  const dice = <LatestDice log={log} progress={progress} />;
  const round = !overlay && (
    <div class="race-round">
      {input.car !== undefined && (
        <b class="race-place">{termText('place', { place: standings(race).indexOf(input.car) + 1 })}</b>
      )}
      {presenterOf(race).round(race)}
    </div>
  );

  return (
    <main class="race" data-game={race.game} data-tv={tv || undefined}>
      <div class="race-board">
        <Board
          log={log}
          upTo={upTo}
          speed={props.speed ?? 1}
          decision={props.replay ? undefined : input.decision}
          preview={input.pointed}
          help={input.padOptions.help}
          camera={camera.mode}
          insets={insets}
          lines={input.planLine ? [...(props.lines ?? []), input.planLine] : props.lines}
          interactive={!tv}
          label={t('board', { track: race.track.name })}
          onEvent={(event, before) => {
            playSounds(event, before);
            progress.value = { steps: progress.peek().steps, event };
            announcement.value = announcementOf(event, before) ?? announcement.peek();
          }}
          onShown={(steps) => {
            progress.value = { steps };
            setOver(!!log.races[steps]!.ended);
            props.onShown?.(steps);
          }}
          onPoint={(choice) => input.point(choice && withTest(choice))}
          onPick={(choice, pointerType) => input.press(withTest(choice), pointerType)}
          onCameraFree={() => camera.set('free')}
        />
      </div>
      <TopBar race={race} input={input} status={props.status} shared={cars.length > 1}>
        {!narrow.value && round}
        {props.bar}
      </TopBar>
      <div class="race-opening">
        <div class="race-clear" ref={opening} />
        <div class="race-notices">{props.notices}</div>
        {!overlay && (narrow.value && !props.replay ? round : dice)}
        {!overlay && <Banner announcement={announcement} />}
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
            driving={input.car !== undefined}
            unread={sheetOpen ? 0 : (props.chatCount ?? 0) - chatSeen}
            onOpenSheet={() => setSheetOpen(true)}
          >
            {props.tools}
          </Rail>
        )}
        {!overlay && entries.length > 0 && (
          <p class="race-ticker" aria-hidden="true">
            {entries.at(-1)!.text}
          </p>
        )}
      </div>
      {overlay ? (
        <div class="race-overlay">{overlay}</div>
      ) : (
        <Dock race={race} input={input} tv={tv} replay={props.replay} dice={narrow.value && dice}>
          {props.controls}
        </Dock>
      )}
      <SidePanel
        race={race}
        entries={entries}
        from={props.replay ? Math.max(0, entries.length - MAX_REPLAY_LOG_ENTRIES) : 0}
        cars={cars}
        movers={input.movers}
        noteFor={props.noteFor}
        camera={camera}
        open={sheetOpen}
        onClose={() => {
          setSheetOpen(false);
          setChatSeen(props.chatCount ?? 0);
        }}
      >
        {props.side}
      </SidePanel>
    </main>
  );
}
