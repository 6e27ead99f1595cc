import { sharedAddress } from './address';

const lan = { lanHost: '192.168.1.7' };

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
  expect(sharedAddress(inUse, site)).toEqual({ root, reach });
});
