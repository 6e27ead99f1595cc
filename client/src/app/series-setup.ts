import type { SeriesSetup } from '../features/lobby/Lobby';
import { OFFLINE } from '../net/api-client';
import { lazy } from '../ui/lazy';
import { toast } from '../ui/Toast';

const load = (): Promise<typeof import('../features/series/SeriesSetup')> => import('../features/series/SeriesSetup');
const nothing = (): null => null;

/** Most rooms never run a series, so none of it is in the lobby's download. */
export const seriesSetup: SeriesSetup = {
  Plan: lazy(async () => (await load()).SeriesPlan),
  Draw: lazy(async () => (await load()).Draw, nothing),
  FillWithBots: lazy(async () => (await load()).FillWithBots, nothing),
  open: (session, format) =>
    load().then(
      ({ openSeries }) => openSeries(session, format),
      () => toast(OFFLINE.reason, 'error'),
    ),
};
