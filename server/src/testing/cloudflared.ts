import { on, once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratch } from './command';

/** The program reports how it was run, prints what it is sent, and takes its grace period over a SIGTERM. */
const program = (port) => `#!${process.execPath}
const test = require('node:net').connect(${port}, '127.0.0.1');
const args = process.argv.slice(2);
test.write(JSON.stringify({ args, env: process.env }) + '\\n');
test.on('end', () => process.exit(1)).pipe(process.stderr);
const grace = args.includes('--grace-period') ? parseInt(args[args.indexOf('--grace-period') + 1]) : 30;
process.on('SIGTERM', () => setTimeout(process.exit, 1000 * grace));
`;

/** One run of the stand-in, on a network that blocks UDP. It logs as cloudflared does, and goes nowhere. */
class Run {
  ended;

  constructor(
    private socket,
    private args,
    private env,
  ) {
    this.ended = new Promise((done) => socket.on('error', () => {}).on('close', done));
  }

  /** What the address would lead to. */
  get publishes() {
    const config = readFileSync(this.flag('--config') ?? join(this.env.HOME, '.cloudflared', 'config.yml'), 'utf8');
    const { TUNNEL_NAME, TUNNEL_HELLO_WORLD, TUNNEL_UNIX_SOCKET } = this.env;
    return (
      TUNNEL_NAME ??
      /service: (\S+)/.exec(config)?.[1] ??
      TUNNEL_HELLO_WORLD ??
      TUNNEL_UNIX_SOCKET ??
      this.flag('--url')
    );
  }

  log(...lines) {
    for (const line of lines) this.socket.write(`2025-06-21T10:22:47Z ${line}\n`);
  }

  /** The address is printed before there is any connection. */
  name(words) {
    const address = `https://${words}.trycloudflare.com`;
    this.log('INF Requesting new quick Tunnel on trycloudflare.com...', `INF |  ${address}     |`);
    return `${address}/`;
  }

  connect() {
    if (this.flag('--protocol') === 'http2') this.log('INF Registered tunnel connection connIndex=0 protocol=http2');
    else this.retry('Failed to dial a quic connection error="timeout: no recent network activity"');
  }

  drop() {
    this.log('INF Lost connection with the edge connIndex=0');
    this.retry('Serve tunnel error error="connection with edge closed"');
  }

  refuse() {
    this.retry('Register tunnel error from server side error="Unauthorized: Tunnel not found"');
  }

  exit(lastWords = '') {
    this.socket.end(`${lastWords}\n`);
  }

  private retry(error) {
    this.log(`ERR ${error} connIndex=0`, 'INF Retrying connection in up to 2s connIndex=0');
  }

  private flag(name) {
    return this.args.includes(name) ? this.args[this.args.indexOf(name) + 1] : undefined;
  }
}

/** `env` puts a stand-in for cloudflared on the PATH, for a user who has a tunnel of their own. `next` is its next run. */
export function useCloudflared() {
  const folder = scratch();
  const listener = createServer();
  const connections = on(listener, 'connection');
  const sockets = [];
  listener.on('connection', (socket) => sockets.push(socket));

  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    writeFileSync(join(folder, 'cloudflared'), program(listener.address().port), { mode: 0o755 });
    mkdirSync(join(folder, '.cloudflared'));
    writeFileSync(join(folder, '.cloudflared', 'config.yml'), 'ingress:\n  - service: http://localhost:8123\n');
  });
  afterAll(() => {
    listener.close();
    for (const socket of sockets) socket.destroy();
    rmSync(folder, { recursive: true });
  });

  return {
    env: { PATH: folder, HOME: folder, TMPDIR: folder, TUNNEL_NAME: 'home', TUNNEL_UNIX_SOCKET: '/run/photos.sock' },
    async next() {
      const [socket] = (await connections.next()).value;
      const { args, env } = JSON.parse((await once(createInterface(socket), 'line'))[0]);
      return new Run(socket, args, env);
    },
  };
}
