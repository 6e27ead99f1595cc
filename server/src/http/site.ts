import { matchMaker } from '@colyseus/core';
import { LOOPBACK, type Site } from '@hairpin/shared/protocol/site';
import type { Request } from 'express';
import proxyaddr from 'proxy-addr';
import type { Config } from '../config/config';
import { lanAdapters } from './addresses';

const loopback = proxyaddr.compile('loopback');
const PROXY_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded'];

/** Whether a request comes from a page at localhost: not through a proxy here, nor from a site whose name leads here. */
const isLocal = ({ socket, headers, hostname }: Request): boolean =>
  loopback(socket.remoteAddress ?? '', 0) && LOOPBACK.test(hostname) && !PROXY_HEADERS.some((name) => name in headers);

/** Only someone at this machine needs its addresses, so nobody else is told. */
export async function siteFor(request: Request, config: Config): Promise<Site> {
  const { publicUrl, tunnel, host } = config;
  return { publicUrl, tunnel, adapters: !publicUrl && isLocal(request) ? await lanAdapters(host) : undefined };
}

/** Changes where friends can reach this process, and has the pages in its rooms ask again. */
export async function changeSite(config: Config, { tunnel, publicUrl }: Site): Promise<void> {
  Object.assign(config, { tunnel, publicUrl });
  for (const { roomId } of await matchMaker.query()) matchMaker.getLocalRoomById(roomId)?.broadcast('site');
}
