import { once } from 'node:events';
import { get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { json } from 'node:stream/consumers';
import { networkInterfaceDefault } from 'systeminformation/network-interface-default';
import { useServer } from '../testing/server';
import { lanAdapters, ownOrigin } from './addresses';

jest.mock('node:os', () => ({ ...jest.requireActual('node:os'), networkInterfaces: jest.fn(() => ({})) }));
jest.mock('systeminformation/network-interface-default');

const card = (address, more) => [{ address, family: 'IPv4', internal: false, mac: '3c:22:fb:01:02:03', ...more }];
const bare = (address) => card(address, { mac: '00:00:00:00:00:00' });
const WIFI = card('192.168.1.7');

function machine(adapters, routed) {
  networkInterfaces.mockReturnValue({ lo: card('127.0.0.1', { internal: true }), ...adapters });
  networkInterfaceDefault.mockReset().mockResolvedValue(routed);
}

test.each([
  [
    'the default route’s comes first',
    { 'Ethernet 2': card('192.168.56.1'), 'Wi-Fi': WIFI },
    'Wi-Fi',
    ['Wi-Fi', 'Ethernet 2'],
  ],
  ['a VPN that holds the route comes second', { work: bare('10.8.0.2'), wlan0: WIFI }, 'work', ['wlan0', 'work']],
  [
    'so does one with a hardware address',
    { ProtonVPN: card('10.2.0.2'), WLAN: WIFI },
    'ProtonVPN',
    ['WLAN', 'ProtonVPN'],
  ],
  ['with no route, containers still come last', { docker0: card('172.17.0.1'), en0: WIFI }, '', ['en0', 'docker0']],
  [
    'a switch that holds the route is a real network',
    { 'vEthernet (WSL)': card('172.20.0.1'), Ethernet: card('10.0.0.2'), 'vEthernet (Home)': WIFI },
    'vEthernet (Home)',
    ['vEthernet (Home)', 'Ethernet', 'vEthernet (WSL)'],
  ],
  [
    'so does VirtualBox',
    { Ethernet: card('192.168.56.1', { mac: '0a:00:27:00:00:05' }), WLAN: WIFI },
    '',
    ['WLAN', 'Ethernet'],
  ],
  ['169.254 is never offered', { en5: card('169.254.3.4') }, 'en5', []],
  ['nor is IPv6', { en0: card('fe80::1', { family: 'IPv6' }) }, 'en0', []],
])('of a machine’s adapters, %s', async (_, adapters, routed, names) => {
  machine(adapters, routed);
  expect((await lanAdapters(undefined)).map(({ name }) => name)).toEqual(names);
});

test('only addresses that the server listens on are offered', async () => {
  machine({ eth0: card('10.0.0.2'), wlan0: WIFI }, 'eth0');
  expect(await lanAdapters('192.168.1.7')).toEqual([{ name: 'wlan0', address: '192.168.1.7' }]);
  expect(await lanAdapters('127.0.0.1')).toEqual([]);
});

test('the routing table is read once for each set of addresses', async () => {
  machine({ eth0: card('10.0.0.3'), wlan0: WIFI }, 'eth0');
  await Promise.all([lanAdapters('::'), lanAdapters('::')]);
  expect(networkInterfaceDefault).toHaveBeenCalledTimes(1);
  machine({ eth0: card('10.0.0.4'), wlan0: WIFI }, 'wlan0');
  expect((await lanAdapters('::'))[0].name).toBe('wlan0');
});

test.each([
  [undefined, 'http://127.0.0.1:80'],
  ['0.0.0.0', 'http://127.0.0.1:80'],
  ['fd00::2', 'http://[fd00::2]:80'],
  ['laptop', 'http://laptop:80'],
])('a server listening on %s is reached from its own machine at %s', (host, origin) => {
  expect(ownOrigin(host, 80)).toBe(origin);
});

describe('api/site', () => {
  const site = useServer();

  async function ask(headers) {
    machine({ wlan0: WIFI }, 'wlan0');
    site.running.services.config.host = undefined;
    return json((await once(get(`${site.url}/api/site`, { headers }), 'response'))[0]);
  }

  test('gives the machine’s addresses to a page at localhost', async () => {
    expect(await ask({ host: 'localhost:2567' })).toEqual({ adapters: [{ name: 'wlan0', address: '192.168.1.7' }] });
  });

  test.each([
    { 'x-forwarded-for': '203.0.113.1' },
    { 'x-real-ip': '203.0.113.1' },
    { forwarded: 'for=203.0.113.1' },
    { host: 'race.example.org' },
  ])('and not to a visitor who comes with %j', async (headers) => {
    expect(await ask(headers)).toEqual({});
  });
});
