import type { IncomingMessage } from 'node:http';
import { refuse } from '@hairpin/shared/refusal';
import type { RequestHandler } from 'express';
import type { Config } from '../config/config';
import { answer } from './answer';

export type Trust = (address: string, hop: number) => boolean;

/** Every browser names the page behind a POST or a socket, and calls itself Mozilla. */
export const fromBrowser = ({ headers }: IncomingMessage): boolean =>
  headers.origin !== undefined && (headers['user-agent']?.startsWith('Mozilla/') ?? false);

/** False if a page of another site sent this. A program names no page, and has only the key that it sends. */
export function fromOurPage(
  { headers, socket }: IncomingMessage,
  trust: Trust,
  publicUrl: string | undefined,
): boolean {
  // A browser's own word holds whatever a proxy has done to the host, but it is given only over https.
  if (headers['sec-fetch-site'] === 'same-origin') return true;
  if (headers.origin === undefined) return headers['sec-fetch-site'] === undefined;
  const forwarded = trust(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined;
  const ours = [headers.host, forwarded, publicUrl && new URL(publicUrl).host];
  return URL.canParse(headers.origin) && ours.includes(new URL(headers.origin).host);
}

/** A browser adds its key to a request by itself, so no other site may make one that is acted on. */
export const refuseOtherSites =
  (config: Config): RequestHandler =>
  (request, response, next) => {
    if (request.method !== 'POST' || fromOurPage(request, request.app.get('trust proxy fn'), config.publicUrl)) next();
    else answer(response, refuse('cross-site'));
  };
