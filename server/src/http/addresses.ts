import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Adapter } from '@hairpin/shared/protocol/site';
import { networkInterfaceDefault } from 'systeminformation/network-interface-default';

const VPN = /^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tailscale|wireguard|zerotier|nordlynx|warp/i;
/** An adapter that carries bare IP packets, as most VPNs' do, has no hardware address. */
const NO_MAC = '00:00:00:00:00:00';
/** Networks inside this machine, for its containers and virtual machines. */
const INNER =
  /^(docker|podman|cni|lx[cd]br|br-[\da-f]{12}|veth|virbr|vmnet|vboxnet|bridge1\d\d)|VirtualBox|VMware|\((WSL|Default Switch)/;
/** On Windows, VirtualBox's is named like any other Ethernet adapter. */
const VIRTUALBOX_MAC = /^0a:00:27:/;
/** What an adapter gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;

const everywhere = (host: string | undefined): host is undefined | '0.0.0.0' | '::' =>
  !host || host === '0.0.0.0' || host === '::';

/** A friend on the same Wi-Fi can reach neither a VPN nor an inner network, though a friend on the VPN can reach that. */
function remoteness({ name, mac }: NetworkInterfaceInfo & Adapter): number {
  if (INNER.test(name) || VIRTUALBOX_MAC.test(mac)) return 2;
  return VPN.test(name) || mac === NO_MAC ? 1 : 0;
}

function ranked(host: string | undefined, routed?: string): Adapter[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
    .filter(({ address }) => everywhere(host) || address === host)
    .toSorted((a, b) => remoteness(a) - remoteness(b) || Number(b.name === routed) - Number(a.name === routed))
    .map(({ name, address }) => ({ name, address }));
}

let route: { readonly among: string; readonly adapter: Promise<string> } | undefined;

/** Where friends might reach the server, the likeliest first: that is the default route's adapter, unless it is a VPN. */
export async function lanAdapters(host: string | undefined): Promise<Adapter[]> {
  const adapters = ranked(host);
  if (adapters.length < 2) return adapters;
  // Reading the routing table runs a program, so it is read again only when the addresses have changed.
  const among = JSON.stringify(adapters);
  if (route?.among !== among) route = { among, adapter: networkInterfaceDefault() };
  return ranked(host, await route.adapter);
}

/** This machine's address for the rest of a cluster, whose private network need not hold the default route. */
export const lanAddress = (host: string | undefined): string | undefined => ranked(host)[0]?.address;

/** Where a program on this machine reaches the server. `localhost` could mean ::1, where another may be listening. */
export function ownOrigin(host: string | undefined, port: number): string {
  if (everywhere(host)) return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
