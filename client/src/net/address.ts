import type { GetAnswers } from '@hairpin/shared/protocol/api';

export interface SharedAddress {
  /** The site's root, ending in a slash. */
  readonly root: string;
  /** Who can open it. */
  readonly reach: 'anyone' | 'network' | 'computer';
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_V4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_V6 = /^\[(f[cd]|fe[89ab])[\da-f]{1,2}:/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/;

/** The address to give friends: the public one, or else the one in use, with the LAN's name for localhost. */
export function sharedAddress(inUse: string, { publicUrl, lanHost }: GetAnswers['site']): SharedAddress {
  const url = new URL(publicUrl ?? inUse);
  if (!publicUrl && lanHost && LOOPBACK.test(url.hostname)) url.hostname = lanHost;
  const root = url.origin + url.pathname.replace(/\/?$/, '/');
  if (LOOPBACK.test(url.hostname)) return { root, reach: 'computer' };
  const local = [PRIVATE_V4, PRIVATE_V6, LOCAL_NAME].some((pattern) => pattern.test(url.hostname));
  return { root, reach: local ? 'network' : 'anyone' };
}
