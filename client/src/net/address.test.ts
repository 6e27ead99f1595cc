import { sharedAddress } from './address';

const wifi = { name: 'Wi-Fi', address: '192.168.1.7' };
const vpn = { name: 'Tailscale', address: '100.64.0.9' };
const lan = { adapters: [wifi, vpn] };

test.each([
  ['http://localhost:2567/', lan, 'http://192.168.1.7:2567/', 'network'],
  ['http://[::1]:2567/', lan, 'http://192.168.1.7:2567/', 'network'],
  ['http://localhost:2567/', {}, 'http://localhost:2567/', 'computer'],
  ['http://laptop.local:2567/', lan, 'http://laptop.local:2567/', 'network'],
  ['http://172.31.0.2/', lan, 'http://172.31.0.2/', 'network'],
  ['http://172.32.0.2/', lan, 'http://172.32.0.2/', 'anyone'],
  ['https://example.org:8443/games/', lan, 'https://example.org:8443/games/', 'anyone'],
  ['http://localhost:2567/', { ...lan, publicUrl: 'https://example.org/a/' }, 'https://example.org/a/', 'anyone'],
])('a page at %s, told %j, shares %s, which reaches: %s', (inUse, site, root, reach) => {
  expect(sharedAddress(inUse, site)).toMatchObject({ root, reach });
});

test.each([
  ['is used', vpn, vpn],
  ['is followed to its new address', { ...vpn, address: '100.64.0.1' }, vpn],
  ['is passed over while it is gone', { name: 'Ethernet', address: '10.0.0.2' }, wifi],
])('an adapter that the host has picked %s', (_, chosen, used) => {
  expect(sharedAddress('http://localhost:2567/', lan, chosen).root).toBe(`http://${used.address}:2567/`);
});

test('there is no adapter to pick unless it would be in the link', () => {
  expect(sharedAddress('http://localhost/', lan).adapters).toEqual([wifi, vpn]);
  expect(sharedAddress('http://laptop.local/', lan, vpn)).toMatchObject({ root: 'http://laptop.local/', adapters: [] });
});
