import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const TEST_BUILD = resolve('node_modules/.cache/hairpin/server/hairpin.js');

export const scratch = () => mkdtempSync(join(tmpdir(), 'hairpin-'));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs the command to its end. */
export function hairpin(args, env = {}) {
  return new Promise((done) => {
    execFile(process.execPath, [TEST_BUILD, ...args], { env: { ...process.env, ...env } }, (fault, stdout, stderr) =>
      done({ status: fault?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts `hairpin serve` on loopback as a process of its own, and waits until it prints its address. */
export async function serve(args, { env = {}, entry = TEST_BUILD, node = [], cwd } = {}) {
  const child = spawn(process.execPath, [...node, entry, 'serve', '--host', '127.0.0.1', '--port', '0', ...args], {
    env: { ...process.env, ...env },
    cwd,
  });
  const exited = once(child, 'exit');
  const server = {
    child,
    stdout: '',
    stderr: '',
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  child.stderr.on('data', (text) => {
    server.stderr += text;
  });
  server.port = await new Promise((found, failed) => {
    child.stdout.on('data', (text) => {
      server.stdout += text;
      const port = /running at http:\S+:(\d+)/.exec(server.stdout)?.[1];
      if (port) found(Number(port));
    });
    exited.then(() => failed(new Error(`The server did not start: ${server.stderr}`)));
  });
  server.url = `http://127.0.0.1:${server.port}`;
  return server;
}
