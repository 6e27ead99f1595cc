// What it costs to open an invite on a slow phone: `npm run bench:page`. It exits with 1 if a target is missed.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, OTHER_NAME } from '../e2e/harness/chromium';
import { type LossyProxy, lossyProxy } from '../e2e/harness/proxies';
import { FULL_BUILD, type ServerProcess, serve } from '../server/src/testing/command';
import { Guest } from '../server/src/testing/guest';
import { median } from './figures';

const RUNS = 5;
const TARGETS = { lobbyKb: 120, racingKb: 350, lobbyMs: 2000 };
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const QUIET_MS = 1500;

/** Browsers ask for Brotli only in a secure context, which loopback is and a name over plain http is not. */
const HOSTS = { brotli: '127.0.0.1', gzip: OTHER_NAME };

/** Runs in the page, so that the time does not include the wait for this script to look. */
const NOTE_LOBBY = `new MutationObserver((_, observer) => {
  const shown = ['[aria-label="Invite link"]', '[aria-label="Seats"] input', '.track-road[d]'];
  if (!shown.every((part) => document.querySelector(part))) return;
  observer.disconnect();
  requestAnimationFrame(() => { window.lobby = { ms: performance.now(), at: Date.now() }; });
}).observe(document, { subtree: true, childList: true, attributes: true })`;

const kilobytes = ({ sent }: LossyProxy, until = Infinity): number =>
  sent.reduce((sum, { at, bytes }) => sum + (at <= until ? bytes : 0), 0) / 1000;

async function openLobby(page: Page, proxy: LossyProxy, url: string): Promise<{ ms: number; kb: number }> {
  proxy.sent.length = 0;
  await page.goto(url, { waitUntil: 'commit' });
  const noted = await page.waitForFunction<{ ms: number; at: number }>('window.lobby', null, { polling: 200 });
  const { ms, at } = await noted.jsonValue();
  return { ms, kb: kilobytes(proxy, at) };
}

/** A newcomer opens an invite and races, then opens another invite with what the browser has kept. */
async function visit(browser: Browser, server: ServerProcess, name: string): Promise<Record<string, number>> {
  const host = new Guest(server, 'Ann');
  const newRoom = async (): Promise<string> =>
    (await host.create({ game: 'delta' })) ?? assert.fail('No room was made.');
  const link = await newRoom();
  await host.join(link);
  const proxy = await lossyProxy(server);
  const invite = (to: string): string => `http://${name}:${proxy.port}/r/${to}`;
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, bypassCSP: true });
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(NOTE_LOBBY);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  const first = await openLobby(page, proxy, invite(link));
  await host.start();
  await page.locator('.board canvas').first().waitFor();
  while (Date.now() - proxy.sent.at(-1)!.at < QUIET_MS) await sleep(100);
  const racingKb = kilobytes(proxy);
  const again = await openLobby(page, proxy, invite(await newRoom()));

  await Promise.all([page.close(), host.leave()]);
  proxy.close();
  return { lobbyKb: first.kb, racingKb, lobbyMs: first.ms, againKb: again.kb, againMs: again.ms };
}

const server = await serve([], { entry: FULL_BUILD });
const browser = await launchChromium();
try {
  const table: Record<string, Record<string, number>> = {};
  for (const [encoding, name] of Object.entries(HOSTS)) {
    const runs: Record<string, number>[] = [];
    while (runs.length < RUNS) runs.push(await visit(browser, server, name));
    const figures = Object.keys(runs[0]!).map((key) => [key, Math.round(median(runs.map((run) => run[key]!)))]);
    table[encoding] = Object.fromEntries(figures);
  }
  console.table({ ...table, target: TARGETS });
  const missed = Object.values(table).some((row) => Object.entries(TARGETS).some(([key, most]) => row[key]! > most));
  process.exitCode = Number(missed);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
