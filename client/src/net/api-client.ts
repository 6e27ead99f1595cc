import type { GetAnswers, PostAnswers, Request } from '@hairpin/shared/protocol/api';
import type { Refusal } from '@hairpin/shared/refusal';
import { connectionText } from '@hairpin/shared/text/en/connection';
import type { TrackFile } from '@hairpin/shared/track/format/file';

/** A call never throws: check `ok`. */
export type Answer<T> = (T & { readonly ok: true }) | Refusal;

type Body<Path extends keyof PostAnswers> = Path extends 'tracks' ? TrackFile : Request<Exclude<Path, 'tracks'>>;

export const OFFLINE: Refusal = {
  ok: false,
  code: 'offline',
  key: 'offline',
  get reason() {
    return connectionText('offline');
  },
};

export interface ApiClient {
  /** The full address of a path on the server. */
  urlOf(path: string): string;
  get<Path extends Exclude<keyof GetAnswers, 'tracks/ID'>>(path: Path): Promise<Answer<GetAnswers[Path]>>;
  /** A built-in track by its name, or an uploaded one by its id. */
  getTrack(id: string): Promise<Answer<GetAnswers['tracks/ID']>>;
  post<Path extends keyof PostAnswers>(
    path: Path,
    body: Body<Path>,
    timeout?: number,
  ): Promise<Answer<PostAnswers[Path]>>;
}

const TIMEOUT_MS = 30_000;

/** Calls one server's HTTP API. `onOutdated` runs when the server says that the page is of another version. */
export function apiClient(urlOf: ApiClient['urlOf'], onOutdated?: () => Promise<void>): ApiClient {
  async function call<T>(path: string, init?: RequestInit, timeout = TIMEOUT_MS): Promise<Answer<T>> {
    try {
      // Under the page's own policy, some browsers would not name the origin that the server checks.
      const options: RequestInit = { ...init, referrerPolicy: 'strict-origin', signal: AbortSignal.timeout(timeout) };
      const response = await fetch(urlOf(`api/${path}`), options);
      const body = await response.json();
      if (response.ok) return { ...body, ok: true };
      if (body.code === 'outdated') await onOutdated?.();
      // An error with no reason comes from a proxy whose server is away.
      return typeof body.reason === 'string' ? { ...body, ok: false } : OFFLINE;
    } catch {
      return OFFLINE;
    }
  }

  return {
    urlOf,
    get: (path) => call(path),
    getTrack: (id) => call(`tracks/${encodeURIComponent(id)}`),
    post: (path, body, timeout) =>
      call(
        path,
        { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
        timeout,
      ),
  };
}
