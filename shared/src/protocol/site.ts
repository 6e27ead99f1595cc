/** One of the server's addresses on a network, with the system's name for its adapter. */
export interface Adapter {
  readonly name: string;
  readonly address: string;
}

/** A tunnel that is `down` may come back at the same address. One that is `closed` is no longer being tried. */
export type TunnelState = 'opening' | 'up' | 'down' | 'closed';

/** Where friends can reach this server. */
export interface Site {
  readonly publicUrl?: string;
  /** Only under `--share`. */
  readonly tunnel?: TunnelState;
  /** What can stand in for localhost when there is no `publicUrl`, the likeliest first. */
  readonly adapters?: readonly Adapter[];
}

/** The host names that mean "this machine", as a URL writes them. */
export const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
