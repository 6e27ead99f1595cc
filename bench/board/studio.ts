import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Site } from '../../e2e/harness/site';
import type { ServerProcess } from '../../server/src/testing/command';

const PATIENCE_MS = 120_000;

/** The browser tests' site, outside Jest, on a laptop's screen and with every animation on. */
export class Studio implements Site {
  constructor(
    readonly server: ServerProcess,
    readonly browser: Browser,
  ) {}

  async visit(address = '', options: BrowserContextOptions = {}): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(new URL(address, this.server.url).href);
    return page;
  }
}
