import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as forward, type IncomingMessage } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type AddressInfo, connect, createServer, type Server as Listener, type Socket } from 'node:net';
import { join } from 'node:path';
import type { ServerProcess } from '../../server/src/testing/command';
import { OTHER_NAME } from './chromium';

const LOOPBACK = '127.0.0.1';

interface Listening {
  readonly port: number;
  close(): void;
}

async function listen(listener: Listener): Promise<Listening> {
  const sockets = new Set<Socket>();
  listener.on('connection', (socket: Socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(listener.listen(0, LOOPBACK), 'listening');
  return {
    port: (listener.address() as AddressInfo).port,
    close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Passes bytes one way. Once it has lost some, nothing more gets through, as on a real connection. */
function relay(from: Socket, to: Socket, losing: () => boolean = () => false): void {
  let lost = false;
  from.on('data', (bytes) => {
    lost ||= losing();
    if (lost) return;
    // An end that closed unseen answers with a reset.
    if (to.writable) to.write(bytes);
    else from.destroy();
  });
  from.on('error', () => {}).on('close', () => lost || losing() || to.end());
}

export interface LossyProxy extends Listening {
  readonly url: string;
  /** Which bytes vanish, with nothing closed. */
  losing: 'nothing' | 'everything' | 'answers';
  /** Each piece that the server has sent, headers and sockets included, and when. */
  readonly sent: { readonly at: number; readonly bytes: number }[];
}

export async function lossyProxy(server: ServerProcess): Promise<LossyProxy> {
  const listening = await listen(
    createServer({ noDelay: true }, (browser) => {
      const upstream = connect({ port: server.port, host: LOOPBACK, noDelay: true }).unref();
      upstream.on('data', ({ length }) => proxy.sent.push({ at: Date.now(), bytes: length }));
      relay(browser, upstream, () => proxy.losing === 'everything');
      relay(upstream, browser, () => proxy.losing !== 'nothing');
    }),
  );
  const url = `http://${LOOPBACK}:${listening.port}/`;
  const proxy: LossyProxy = { ...listening, url, losing: 'nothing', sent: [] };
  return proxy;
}

/** Serves the site over TLS under `prefix`, and nothing outside it. Its certificate is signed by itself. */
export async function tlsProxy(
  server: ServerProcess,
  prefix: string,
): Promise<Listening & { url: string; strays: string[] }> {
  const [key, cert] = [join(server.dataDir, 'key.pem'), join(server.dataDir, 'cert.pem')];
  const make = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${OTHER_NAME}`.split(' ');
  execFileSync('openssl', [...make, '-keyout', key, '-out', cert], { stdio: 'ignore' });

  const strays: string[] = [];
  const pathOf = ({ url = '' }: IncomingMessage): string | undefined => {
    if (url.startsWith(`${prefix}/`)) return url.slice(prefix.length);
    strays.push(url);
    return undefined;
  };
  const proxy = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    const path = pathOf(request);
    if (!path) return void response.writeHead(404).end();
    const { method, headers } = request;
    const onward = forward({ host: LOOPBACK, port: server.port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  proxy.on('upgrade', (request, browser: Socket) => {
    const path = pathOf(request);
    if (!path) return void browser.destroy();
    const upstream = connect(server.port, LOOPBACK).unref();
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    relay(browser, upstream);
    relay(upstream, browser);
  });
  const listening = await listen(proxy);
  return { ...listening, url: `https://${OTHER_NAME}:${listening.port}${prefix}/`, strays };
}
