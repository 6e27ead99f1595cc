import { networkInterfaces } from 'node:os';
import type { Request } from 'express';
import proxyaddr from 'proxy-addr';

const loopback = proxyaddr.compile('loopback');

/** Whether a request comes from a browser on this machine, and not through a proxy on it. */
export const isLocal = ({ socket, headers }: Request): boolean =>
  loopback(socket.remoteAddress ?? '', 0) && !headers['x-forwarded-for'];

/** Bridges and tunnels that other devices on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale|vEthernet)/;

/** This machine's address on the local network, if the server listens there. */
export function lanAddress(host: string | undefined): string | undefined {
  const anywhere = !host || host === '0.0.0.0' || host === '::';
  return Object.entries(networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal, address }) => family === 'IPv4' && !internal && (anywhere || address === host))?.address;
}
