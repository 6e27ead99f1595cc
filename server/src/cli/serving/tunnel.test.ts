import { EventEmitter, on } from 'node:events';
import { useCloudflared } from '../../testing/cloudflared';
import { useServer } from '../../testing/server';
import { Tunnel } from './tunnel';

const site = useServer();
const standIn = useCloudflared();
const ask = async () => (await fetch(`${site.url}/api/site`)).json();
let stopping;
let running;
let terminal;

/** Starts sharing, with a second this many milliseconds long. */
async function share(second = 100) {
  site.running.services.config.second = second;
  const lines = new EventEmitter();
  terminal = on(lines, 'line');
  running = new Tunnel(site.running, stopping.signal, (line) => lines.emit('line', line)).run();
  expect(await said()).toBe('Opening a tunnel…');
}

const said = async () => (await terminal.next()).value[0];

async function connect(words) {
  const run = await standIn.next();
  const publicUrl = run.name(words);
  run.connect();
  expect(await said()).toBe(`Friends open ${publicUrl}`);
  return { run, publicUrl };
}

beforeEach(() => {
  jest.replaceProperty(process, 'env', standIn.env);
  stopping = new AbortController();
});
afterEach(() => {
  stopping.abort();
  jest.restoreAllMocks();
});

test('the tunnel leads to this server, whatever the user’s own cloudflared settings say', async () => {
  await share();
  const run = await standIn.next();
  expect(run.publishes).toBe(site.url);
  stopping.abort();
  await Promise.all([run.ended, running]);
});

test('a tunnel that drops is withdrawn from open rooms, and comes back at the same address', async () => {
  const [ann] = await site.room('Ann');
  const told = (times) => ann.until(() => ann.all('site').length === times);
  await share();
  const { run, publicUrl } = await connect('four-odd-words');
  await told(2);
  expect(await ask()).toEqual({ tunnel: 'up', publicUrl });

  run.drop();
  expect(await said()).toContain('lost its connection');
  await told(3);
  expect(await ask()).toEqual({ tunnel: 'down', adapters: [] });

  run.connect();
  expect(await said()).toBe(`The tunnel is back. Friends open ${publicUrl}`);
  await told(4);
  expect(await ask()).toEqual({ tunnel: 'up', publicUrl });
});

test('a tunnel that Cloudflare has forgotten is replaced', async () => {
  await share();
  const { run } = await connect('old-words');
  for (let times = 0; times < 3; times++) run.refuse();
  await run.ended;
  expect([await said(), await said()]).toEqual([
    expect.stringContaining('lost'),
    expect.stringContaining('has closed'),
  ]);
  const { publicUrl } = await connect('new-words');
  expect(await ask()).toEqual({ tunnel: 'up', publicUrl });
});

test('a new tunnel is given time to become known to Cloudflare', async () => {
  await share();
  const run = await standIn.next();
  const publicUrl = run.name('slow-words');
  for (let times = 0; times < 4; times++) run.refuse();
  run.connect();
  expect(await said()).toBe(`Friends open ${publicUrl}`);
});

test('when a dead tunnel cannot be replaced, the server goes on and says why, with no link from the log', async () => {
  await share();
  const { run } = await connect('short-lived');
  run.log('ERR Request failed error="context canceled" dest=https://short-lived.trycloudflare.com/r/secret');
  run.exit();
  expect(await said()).toBe('The tunnel has closed, and its links no longer work. Opening a new one…');
  expect(await ask()).toEqual({ tunnel: 'opening', adapters: [] });
  (await standIn.next()).exit('failed to request quick Tunnel: no route');
  expect(await said()).toMatch(/no route\n.*Start Hairpin again/);
  await running;
  expect(await ask()).toEqual({ tunnel: 'closed', adapters: [] });
});

test('an address that never connects is never offered', async () => {
  await share(25);
  const failure = running.catch(({ message }) => message);
  const run = await standIn.next();
  run.name('never-up');
  run.log('ERR Request failed dest="/ INF Registered tunnel connection"');
  expect(await Promise.race([said(), failure])).toContain('TCP on port 7844');
  await run.ended;
  expect((await ask()).publicUrl).toBeUndefined();
});
