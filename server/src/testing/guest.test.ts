import { Guest } from './guest';

test('a wait fails before its test times out, and says who waited for what', async () => {
  const ann = new Guest({ url: 'http://127.0.0.1' }, 'Ann');
  ann.heard.push(['notice', 'Hello']);
  await expect(ann.until(() => ann.connected)).rejects.toThrow(
    /^Ann gave up waiting for .*ann\.connected\nLast seen: .*"connected":false.*\n {2}notice "Hello"$/,
  );
}, 1100);
