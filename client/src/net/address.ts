import { type Adapter, LOOPBACK, type Site, type TunnelState } from '@hairpin/shared/protocol/site';

export interface SharedAddress {
  /** The site's root, ending in a slash. */
  readonly root: string;
  /** Who can open it. */
  readonly reach: 'anyone' | 'network' | 'computer';
  /** The adapters that the root could name, if it names one. */
  readonly adapters: readonly Adapter[];
  readonly tunnel?: TunnelState;
}

const PRIVATE_V4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_V6 = /^\[(f[cd]|fe[89ab])[\da-f]{1,2}:/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/;

function reachOf(hostname: string): SharedAddress['reach'] {
  if (LOOPBACK.test(hostname)) return 'computer';
  return [PRIVATE_V4, PRIVATE_V6, LOCAL_NAME].some((pattern) => pattern.test(hostname)) ? 'network' : 'anyone';
}

/** The router may have given the chosen adapter another address since. */
const preferred = (adapters: readonly Adapter[], chosen: Adapter | undefined): Adapter | undefined =>
  adapters.find(({ address }) => address === chosen?.address) ??
  adapters.find(({ name }) => name === chosen?.name) ??
  adapters[0];

/** The address to give friends: the public one, or else the one in use, with an adapter's in place of localhost. */
export function sharedAddress(inUse: string, site: Site, chosen?: Adapter): SharedAddress {
  const url = new URL(site.publicUrl ?? inUse);
  const adapters = (LOOPBACK.test(url.hostname) && site.adapters) || [];
  url.hostname = preferred(adapters, chosen)?.address ?? url.hostname;
  const root = url.origin + url.pathname.replace(/\/?$/, '/');
  return { root, reach: reachOf(url.hostname), adapters, tunnel: site.tunnel };
}
