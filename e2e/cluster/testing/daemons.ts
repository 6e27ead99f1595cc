import {
  type ChildProcessWithoutNullStreams,
  execFileSync,
  type SpawnOptionsWithoutStdio,
  spawn,
} from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync, rmSync } from 'node:fs';
import { freePort, scratch } from '../../../server/src/testing/command';

/** A program that runs on loopback, in a folder of its own, until it is killed. */
class Daemon {
  folder = scratch();
  signal: NodeJS.Signals = 'SIGKILL';
  /** Starts it again, as `start` did. */
  run!: () => Promise<void>;
  child!: ChildProcessWithoutNullStreams;
  private ended!: Promise<unknown>;

  /** It is taken to be up once it prints `ready`. */
  async start(command: string, args: readonly string[], ready: string, options: SpawnOptionsWithoutStdio = {}) {
    this.run = async () => {
      this.child = spawn(command, args, { cwd: this.folder, ...options });
      this.ended = once(this.child, 'exit');
      let printed = '';
      await new Promise((up, failed) => {
        for (const stream of [this.child.stdout, this.child.stderr])
          stream.on('data', (text) => {
            printed = printed.slice(-2000) + text;
            if (printed.includes(ready)) up(undefined);
          });
        this.ended.then(() => failed(new Error(`${command} did not start: ${printed}`)), failed);
      });
    };
    await this.run();
    return this;
  }

  /** The hardest stop that leaves no child process behind. */
  async kill() {
    this.child.kill(this.signal);
    await this.ended;
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function startRedis() {
  const port = await freePort();
  const redis = Object.assign(new Daemon(), { url: `redis://127.0.0.1:${port}` });
  return redis.start('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], 'Ready to accept');
}

export async function startPostgres() {
  const port = await freePort();
  const postgres = Object.assign(new Daemon(), { url: `postgres://test@127.0.0.1:${port}/postgres` });
  // SIGQUIT stops it as a crash would, so it recovers from its log when it starts again.
  postgres.signal = 'SIGQUIT';
  // Debian keeps these off the PATH, and they refuse to run as root.
  const bin = `/usr/lib/postgresql/${readdirSync('/usr/lib/postgresql').at(-1)}/bin`;
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(postgres.folder, user.uid, user.gid);
  const create = ['-D', 'db', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(`${bin}/initdb`, create, { ...user, cwd: postgres.folder });
  const flags = ['-D', 'db', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  return postgres.start(`${bin}/postgres`, flags, 'ready to accept connections', user);
}

/** With the configuration that is shipped. */
export async function startCaddy(servers: readonly { readonly port: number }[]) {
  const caddy = Object.assign(new Daemon(), { url: `http://127.0.0.1:${await freePort()}` });
  const UPSTREAMS = servers.map(({ port }) => `127.0.0.1:${port}`).join(' ');
  const env = { PATH: process.env.PATH, HOME: caddy.folder, DOMAIN: caddy.url, BIND: '127.0.0.1', UPSTREAMS };
  return caddy.start('caddy', ['run', '--config', `${process.cwd()}/deploy/Caddyfile`], 'serving initial', { env });
}
