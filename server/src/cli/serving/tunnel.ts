import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from '@hairpin/shared/protocol/site';
import { ownOrigin } from '../../http/addresses';
import { changeSite } from '../../http/site';
import type { RunningServer } from '../../server';
import { runCloudflared } from './cloudflared';

const PATIENCE_SECONDS = 60;
/** A new name resolves some seconds after its tunnel connects, and a look-up before that is remembered as missing. */
const NAMING_SECONDS = 5;
/** Ctrl-C reaches cloudflared too, and must not be answered with a new tunnel. */
const PAUSE_SECONDS = 1;

const TOO_SLOW =
  'The tunnel did not connect within a minute. Check that cloudflared is up to date, and that this network allows ' +
  'outgoing TCP on port 7844.';

/** Keeps a public address for the server, and tells the terminal and the open pages whenever it changes. */
export class Tunnel {
  constructor(
    private readonly server: RunningServer,
    private readonly stop: AbortSignal,
    private readonly say: (news: string) => void,
  ) {}

  /** Rejects if the first tunnel does not open. One that ends is replaced, until that fails or it is told to stop. */
  async run(): Promise<void> {
    this.announce({ tunnel: 'opening' }, 'Opening a tunnel…');
    await this.runOne();
    try {
      while (!this.stop.aborted) {
        this.announce({ tunnel: 'opening' }, 'The tunnel has closed, and its links no longer work. Opening a new one…');
        await sleep(PAUSE_SECONDS * this.server.services.config.second, undefined, { signal: this.stop });
        await this.runOne();
      }
    } catch (fault) {
      const advice = 'Races are kept, and go on for this network. Start Hairpin again for a new tunnel.';
      this.announce({ tunnel: 'closed' }, `${(fault as Error).message}\n${advice}`);
    }
  }

  /** Lasts as long as one address does. Rejects if that was never announced. */
  private async runOne(): Promise<void> {
    const { config } = this.server.services;
    const giveUp = new AbortController();
    const quit = (): void => giveUp.abort();
    const patience = setTimeout(quit, PATIENCE_SECONDS * config.second);
    this.stop.addEventListener('abort', quit);
    let naming: NodeJS.Timeout | undefined;
    let opened = false;

    const changed = (publicUrl: string | undefined): void => {
      clearTimeout(naming);
      if (opened) this.follow(publicUrl);
      else if (publicUrl) {
        naming = setTimeout(() => {
          opened = true;
          clearTimeout(patience);
          this.announce({ tunnel: 'up', publicUrl }, `Friends open ${publicUrl}`);
        }, NAMING_SECONDS * config.second);
      }
    };
    const complaint = await runCloudflared(ownOrigin(config.host, this.server.port), giveUp.signal, changed).finally(
      () => {
        clearTimeout(naming);
        clearTimeout(patience);
        this.stop.removeEventListener('abort', quit);
      },
    );
    if (opened || this.stop.aborted) return;
    const failure = giveUp.signal.aborted ? TOO_SLOW : 'The tunnel could not be opened.';
    throw new Error(complaint ? `${failure} cloudflared said: ${complaint}` : failure);
  }

  /** cloudflared connects again by itself, and keeps its address. */
  private follow(publicUrl: string | undefined): void {
    if (publicUrl === this.server.services.config.publicUrl) return;
    if (publicUrl) this.announce({ tunnel: 'up', publicUrl }, `The tunnel is back. Friends open ${publicUrl}`);
    else this.announce({ tunnel: 'down' }, 'The tunnel has lost its connection. Reconnecting…');
  }

  private announce(site: Site, news: string): void {
    if (this.stop.aborted) return;
    const { config } = this.server.services;
    changeSite(config, site).catch((err) => config.log.error({ err }, 'Pages could not be told of the tunnel'));
    this.say(news);
  }
}
