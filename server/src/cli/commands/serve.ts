import { Command, InvalidArgumentError, type Option } from 'commander';
import proxyaddr from 'proxy-addr';
import { LIMITS, type Limits } from '../../config/limits';
import type { ServeFlags } from '../serving/run-server';
import { NO, setting, unsetEmpty, wholeNumber, YES, yesOrNo } from './flags';

/** Ends in a slash, so that paths can be added to it. */
function address(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give an address such as https://race.example.org.');
  const { origin, pathname } = new URL(text);
  return `${origin}${pathname.replace(/\/?$/, '/')}`;
}

/** "true" is one hop: believing every hop would let any client choose its own address. */
function proxies(text: string): number | string {
  if (YES.test(text)) return 1;
  if (NO.test(text)) return 0;
  if (/^\d+$/.test(text)) return Number(text);
  const list = text.toLowerCase();
  try {
    proxyaddr.compile(list.split(/\s*,\s*/));
    return list;
  } catch {
    throw new InvalidArgumentError('Give a number of proxies, or their addresses and subnets.');
  }
}

function limits(text: string, before: Limits): Limits {
  const changes = text
    .split(',')
    .filter(Boolean)
    .map((pair) => {
      const [name = '', value = ''] = pair.trim().split('=');
      if (!Object.hasOwn(LIMITS, name))
        throw new InvalidArgumentError(`The limits are ${Object.keys(LIMITS).join(', ')}.`);
      return [name, wholeNumber(0, 2 ** 31 - 1)(value)];
    });
  return { ...before, ...Object.fromEntries(changes) };
}

export const storageOptions = (command: Command): Command =>
  command
    .hook('preAction', unsetEmpty)
    .addOption(setting('--data-dir <folder>', 'DATA_DIR', 'where the SQLite database is kept').default('data'))
    .addOption(setting('--database-url <url>', 'DATABASE_URL', 'use PostgreSQL instead of SQLite'));

export const publicUrlOption = (): Option =>
  setting('--public-url <url>', 'PUBLIC_URL', 'the address that invites use', address);

export const portOption = (): Option =>
  setting('--port <number>', 'PORT', 'the port; 0 picks a free one', wholeNumber(0, 65535)).default(2567);

export const serveCommand = (distDir: string): Command =>
  storageOptions(new Command('serve'))
    .description('serve pages, API and sockets on one port')
    .addOption(portOption())
    .addOption(setting('--host <address>', 'HOST', 'the address to listen on (default: all)'))
    .addOption(publicUrlOption())
    .addOption(
      setting(
        '--trust-proxy <proxies>',
        'TRUST_PROXY',
        'believe forwarded addresses from this many proxies, or from these addresses',
        proxies,
      ),
    )
    .addOption(
      setting('--limit <name=number>', 'LIMITS', 'change a limit; may be repeated', limits).default(
        LIMITS,
        'see docs/deploying.md',
      ),
    )
    .addOption(
      setting('--bot-pace <ms>', 'BOT_PACE', 'how long a bot takes over a move', wholeNumber(0, 10_000)).default(650),
    )
    .addOption(
      setting(
        '--share [true|false]',
        'SHARE',
        'reach friends elsewhere through a cloudflared quick tunnel',
        yesOrNo,
      ).default(false),
    )
    .addOption(
      setting(
        '--keep-days <days>',
        'KEEP_DAYS',
        'delete rooms and their races after so long unused (default: never)',
        wholeNumber(1, 100_000),
      ),
    )
    .addOption(
      setting(
        '--metrics-port <number>',
        'METRICS_PORT',
        'serve Prometheus metrics on this port',
        wholeNumber(1, 65535),
      ),
    )
    .addOption(setting('--metrics-host <address>', 'METRICS_HOST', 'the address for metrics').default('127.0.0.1'))
    .addOption(setting('--redis-url <url>', 'REDIS_URL', 'share the work with other processes; needs PostgreSQL'))
    .addOption(
      setting(
        '--cluster-host <address>',
        'CLUSTER_HOST',
        'where those processes reach this one (default: its network address)',
      ),
    )
    .action(async (flags: ServeFlags) => (await import('../serving/run-server')).runServer(flags, distDir));
