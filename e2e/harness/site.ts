import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { FULL_BUILD, type ServerProcess, serve } from '../../server/src/testing/command';
import { launchChromium } from './chromium';
import { PATIENCE_MS } from './waiting';

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export interface Site {
  readonly server: ServerProcess;
  /** A person with a browser of their own, at an address or a path. Motion is reduced unless `options` says not. */
  visit(address?: string, options?: BrowserContextOptions): Promise<Page>;
}

/**
 * Gives a test file one server and one Chromium. Each test's browsers are closed after it, and it fails if any of
 * their pages threw or broke the content security policy.
 */
export function useSite(serveFlags: readonly string[] = []): Site {
  let server: ServerProcess;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    server = await serve(['--bot-pace', '0', ...serveFlags], { entry: FULL_BUILD });
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  return {
    get server() {
      return server;
    },
    async visit(address = '', options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1000, height: 700 },
        reducedMotion: 'reduce',
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (fault) => faults.push(fault.error().stack || String(fault.error())));
      context.on('console', (line) => {
        if (line.text().includes('Content Security Policy')) faults.push(line.text());
      });
      const page = await context.newPage();
      await page.goto(new URL(address, server.url).href);
      return page;
    },
  };
}
