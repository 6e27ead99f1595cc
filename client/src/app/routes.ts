import type { FunctionComponent } from 'preact';
import type { PageProps } from '../browser/router';
import { lazy } from '../ui/lazy';
import { RoomPage } from './RoomPage';

/** Paths are relative to the site's root, with no slash at either end. */
export const ROUTES: readonly (readonly [RegExp, FunctionComponent<PageProps>])[] = [
  [/^$/, lazy(async () => (await import('../features/home/Home')).Home)],
  // Most visits begin with an invite, so the room comes in the first download.
  [/^(r|w|tv)\/([\w-]+)$/, RoomPage],
  [/^editor$/, lazy<PageProps>(async () => (await import('../features/editor/EditorPage')).EditorPage)],
  [/^t\/([\w-]+)$/, lazy(async () => (await import('../features/editor/SharedTrackPage')).SharedTrackPage)],
  [/^races\/([\w-]+)$/, lazy(async () => (await import('../features/replay/RoomReplayPage')).RaceReplayPage)],
  [/^w\/([\w-]+)\/races\/(\d+)$/, lazy(async () => (await import('../features/replay/RoomReplayPage')).RoomReplayPage)],
  [/^replay$/, lazy<PageProps>(async () => (await import('../features/replay/FileReplayPage')).FileReplayPage)],
  [/^learn\/(vector|delta)$/, lazy(async () => (await import('../features/lessons/LessonPage')).LessonPage)],
  [/^trial$/, lazy<PageProps>(async () => (await import('../features/time-trial/TrialsPage')).TrialsPage)],
  [/^trial\/([\w-]+)$/, lazy(async () => (await import('../features/time-trial/TrialPage')).TrialPage)],
];
