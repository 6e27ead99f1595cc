import { type ChildProcess, type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

// Each is tied to the start of a line, since the rest can hold what a visitor sent.
const ADDRESS = /^\S+ INF \| +(https:\/\/[a-z0-9-]+\.trycloudflare\.com) /;
const CONNECTED = /^\S+ INF Registered tunnel connection/;
const LOST = /^\S+ \w+ (Lost connection with the edge|Unregistered tunnel connection|Retrying connection in)/;
const REFUSED = /^\S+ \w+ Register tunnel error from server side error="Unauthorized/;
const ROUTINE = /^(\S+ INF |\s*$)/;

/** Cloudflare forgets a quick tunnel that has been away for long, and cloudflared would ask for it for ever. */
const MOST_REFUSALS = 3;

const HOW_TO_GET =
  'Sharing needs cloudflared, which is free and needs no account. Install it with "brew install cloudflared" (macOS), ' +
  '"winget install Cloudflare.cloudflared" (Windows) or from https://github.com/cloudflare/cloudflared/releases, and run this again.';

/**
 * A tunnel left by a killed server would publish whatever next listens on its port. So a second process waits on a pipe
 * from this one, which closes however this one ends, and then ends the tunnel.
 */
function tieToThisProcess(child: ChildProcess): void {
  const script = `process.stdin.resume().on('close', () => process.kill(${child.pid}))`;
  const watchdog = spawn(process.execPath, ['-e', script], { stdio: ['pipe', 'ignore', 'ignore'] });
  watchdog.on('error', () => child.kill());
  child.on('exit', () => watchdog.kill());
}

/** Starts a quick tunnel to `origin` that none of the user's own cloudflared settings can change. */
function start(origin: string, stop: AbortSignal): ChildProcessByStdio<null, null, Readable> {
  // Without a file of its own it reads the user's, whose ingress rules win over --url.
  const folder = mkdtempSync(join(tmpdir(), 'hairpin-tunnel-'));
  const config = join(folder, 'config.yml');
  writeFileSync(config, '{}\n');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));
  // The usual protocol, QUIC, needs UDP, which many networks block.
  const flags = ['--config', config, '--no-autoupdate', '--protocol', 'http2', '--grace-period', '0s', '--url', origin];
  const child = spawn('cloudflared', ['tunnel', ...flags], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  if (child.pid) tieToThisProcess(child);
  const end = (): void => {
    stop.removeEventListener('abort', end);
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  stop.addEventListener('abort', end);
  return child.on('error', end).on('close', end);
}

/**
 * Runs one quick tunnel until it ends or is stopped. `changed` is given its address each time that it connects, and
 * nothing each time that it drops. Returns its last complaint, which may quote a link if anyone has come through.
 */
export async function runCloudflared(
  origin: string,
  stop: AbortSignal,
  changed: (address: string | undefined) => void,
): Promise<string | undefined> {
  const child = start(origin, stop);
  let address: string | undefined;
  let complaint: string | undefined;
  // A new tunnel may be refused until all of Cloudflare has heard of it, so counting starts once it has connected.
  let refusalsLeft = Infinity;
  createInterface(child.stderr).on('line', (line) => {
    address ??= ADDRESS.exec(line)?.[1];
    if (!ROUTINE.test(line)) complaint = line;
    if (LOST.test(line)) changed(undefined);
    if (REFUSED.test(line) && --refusalsLeft === 0) child.kill();
    if (CONNECTED.test(line) && address) {
      refusalsLeft = MOST_REFUSALS;
      changed(`${address}/`);
    }
  });
  await once(child, 'close').catch((fault) => {
    throw new Error(fault.code === 'ENOENT' ? HOW_TO_GET : `cloudflared could not be run: ${fault.message}`);
  });
  return complaint;
}
