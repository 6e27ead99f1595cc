import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { context, type Plugin } from 'esbuild';
import { createServer } from 'vite';
import { freePort } from './free-port';
import { serverBundles } from './server-bundle';

// The server keeps one port through its restarts, so that open pages rejoin their rooms.
const port = await freePort();
let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restartServer(): Promise<void> {
  await stopServer();
  const flags = ['--port', String(port), '--host', '127.0.0.1', ...process.argv.slice(2)];
  server = spawn(process.execPath, ['dist/dev/server/hairpin.js', 'serve', ...flags], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  console.log('The server has been rebuilt and started.');
}

// One change rebuilds both bundles, and their restarts must not overlap.
let restarts = Promise.resolve();
const restart: Plugin = {
  name: 'restart',
  setup: (build) =>
    build.onEnd(({ errors }) => {
      if (errors.length === 0) restarts = restarts.then(restartServer);
    }),
};
for (const options of serverBundles('dist/dev/server'))
  await (await context({ ...options, plugins: [restart] })).watch();

const target = `http://127.0.0.1:${port}`;
const pages = await createServer({
  root: 'client',
  clearScreen: false,
  plugins: [{ name: 'base', transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/">') }],
  server: {
    host: true,
    port: Number(process.env.PORT ?? 2567),
    proxy: { '/api/': { target }, '^/.*\\?sessionId=': { target, ws: true } },
  },
});
await pages.listen();
pages.printUrls();

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopServer().then(() => process.exit()));
