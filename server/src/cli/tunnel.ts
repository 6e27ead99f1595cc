import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const WAIT_MS = 60_000;

/** `api.` is the service itself, which its error messages name. */
const ADDRESS = /https:\/\/(?!api\.)[a-z0-9-]+\.trycloudflare\.com/;

const HOW_TO_GET =
  '--share needs cloudflared, which is free and needs no account. Install it with "brew install cloudflared" (macOS), ' +
  '"winget install Cloudflare.cloudflared" (Windows) or from https://github.com/cloudflare/cloudflared/releases, and run this again.';

/** Runs a quick tunnel to this server for as long as it lives, and returns the public address. */
export function openTunnel(host: string | undefined, port: number): Promise<string> {
  const local = !host || host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const tunnel = spawn('cloudflared', ['tunnel', '--no-autoupdate', '--url', `http://${local}:${port}`], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.once('exit', () => tunnel.kill());
  console.error('Opening a tunnel…');
  return new Promise((resolve, reject) => {
    let opened = false;
    let lastLine = 'it printed nothing';
    // It names its address only in its log, which can also hold links, so the log is read and not shown.
    createInterface(tunnel.stderr).on('line', (line) => {
      const address = ADDRESS.exec(line)?.[0];
      lastLine = line;
      opened ||= Boolean(address);
      if (address) resolve(`${address}/`);
    });
    tunnel.on('error', (fault: NodeJS.ErrnoException) =>
      reject(fault.code === 'ENOENT' ? new Error(HOW_TO_GET) : fault),
    );
    tunnel.on('close', () => {
      if (opened) console.error('The tunnel has closed. Start Hairpin again for a new address; races are kept.');
      else reject(new Error(`cloudflared could not open a tunnel: ${lastLine}`));
    });
    setTimeout(() => reject(new Error(`cloudflared gave no address within a minute: ${lastLine}`)), WAIT_MS).unref();
  });
}
