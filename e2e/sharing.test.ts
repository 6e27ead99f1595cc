import { useCloudflared } from '../server/src/testing/cloudflared';
import { FULL_BUILD, serve } from '../server/src/testing/command';
import { seriousFindings } from './harness/axe';
import { hostRoom, linkIn } from './harness/room';
import { PHONE, useSite } from './harness/site';
import { eventually } from './harness/waiting';

const site = useSite();
const standIn = useCloudflared();

const untilInvite = (page, root) =>
  eventually(async () => expect((await linkIn(page, 'Invite link')).replace(/r\/[^/]+$/, '')).toBe(root));

test('the lobby offers the tunnel’s address only while it is up, and says why not', async () => {
  const server = await serve(['--share'], { entry: FULL_BUILD, env: standIn.env });
  try {
    const local = `${server.url}/`;
    const first = await standIn.next();
    const address = first.name('four-odd-words');
    const { host } = await hostRoom(site, { at: local, browser: PHONE });
    await host.getByText('is opening').waitFor();
    await untilInvite(host, local);

    first.connect();
    await untilInvite(host, address);
    first.drop();
    await host.getByText('has lost its connection').waitFor();
    await untilInvite(host, local);

    first.exit();
    const second = await standIn.next();
    const renewed = second.name('other-odd-words');
    second.connect();
    await untilInvite(host, renewed);
    await host.getByText('The address has changed').waitFor();

    await server.kill('SIGINT');
    await host.getByText('There is no link').waitFor();
    expect(await host.getByRole('textbox', { name: 'Invite link' }).count()).toBe(0);
  } finally {
    await server.stop();
  }
});

test('the host picks another network for the invite, and the browser remembers', async () => {
  const { host } = await hostRoom(site, { browser: PHONE });
  const adapters = [
    { name: 'Wi-Fi', address: '192.168.1.7' },
    { name: 'vEthernet (WSL (Hyper-V firewall))', address: '172.20.0.1' },
  ];
  await host.route('**/api/site', (route) => route.fulfill({ json: { adapters } }));
  await host.reload();
  await untilInvite(host, `http://192.168.1.7:${site.server.port}/`);
  await host.getByRole('combobox', { name: 'Network that friends are on' }).selectOption('172.20.0.1');
  await untilInvite(host, `http://172.20.0.1:${site.server.port}/`);
  await host.reload();
  await untilInvite(host, `http://172.20.0.1:${site.server.port}/`);
  expect(await seriousFindings(host)).toEqual([]);
});
