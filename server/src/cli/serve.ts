import { Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS, type Limits } from '../limits';
import { wholeNumber } from './flags';

export interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly dataDir: string;
  readonly publicUrl?: string;
  readonly trustProxy?: number | string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly clusterHost?: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
  readonly keepDays?: number;
  readonly share?: boolean;
  readonly limit: Limits;
  readonly botPace: number;
}

/** Ends in a slash, so that paths can be added to it. */
function address(text: string): string | undefined {
  if (text === '') return undefined;
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give an address such as https://race.example.org.');
  const { origin, pathname } = new URL(text);
  return `${origin}${pathname.replace(/\/?$/, '/')}`;
}

/** "true" is one hop: believing every hop would let any client choose its own address. */
function proxies(text: string): number | string {
  if (text === 'true') return 1;
  if (text === 'false' || text === '') return 0;
  return /^\d+$/.test(text) ? Number(text) : text;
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
    .addOption(new Option('--data-dir <folder>', 'where the SQLite database is kept').env('DATA_DIR').default('data'))
    .addOption(new Option('--database-url <url>', 'use PostgreSQL instead of SQLite').env('DATABASE_URL'));

export const publicUrlOption = (): Option =>
  new Option('--public-url <url>', 'the address that invites use').env('PUBLIC_URL').argParser(address);

export const portOption = (): Option =>
  new Option('--port <number>', 'the port; 0 picks a free one')
    .env('PORT')
    .default(2567)
    .argParser(wholeNumber(0, 65535));

export const serveCommand = (distDir: string): Command =>
  storageOptions(new Command('serve'))
    .description('serve pages, API and sockets on one port')
    .addOption(portOption())
    .addOption(new Option('--host <address>', 'the address to listen on (default: all)').env('HOST'))
    .addOption(publicUrlOption())
    .addOption(
      new Option(
        '--trust-proxy <proxies>',
        'believe forwarded addresses from this many proxies, or from these addresses',
      )
        .env('TRUST_PROXY')
        .argParser(proxies),
    )
    .addOption(
      new Option('--limit <name=number>', 'change a limit; may be repeated')
        .env('LIMITS')
        .default(LIMITS, 'see docs/deploying.md')
        .argParser(limits),
    )
    .addOption(
      new Option('--bot-pace <ms>', 'how long a bot takes over a move')
        .env('BOT_PACE')
        .default(650)
        .argParser(wholeNumber(0, 10_000)),
    )
    .addOption(new Option('--share', 'reach friends elsewhere through a cloudflared quick tunnel').env('SHARE'))
    .addOption(
      new Option('--keep-days <days>', 'delete rooms and their races after so long unused (default: never)')
        .env('KEEP_DAYS')
        .argParser(wholeNumber(1, 100_000)),
    )
    .addOption(
      new Option('--metrics-port <number>', 'serve Prometheus metrics on this port')
        .env('METRICS_PORT')
        .argParser(wholeNumber(1, 65535)),
    )
    .addOption(
      new Option('--metrics-host <address>', 'the address for metrics').env('METRICS_HOST').default('127.0.0.1'),
    )
    .addOption(
      new Option('--redis-url <url>', 'share the work with other processes; needs PostgreSQL').env('REDIS_URL'),
    )
    .addOption(
      new Option('--cluster-host <address>', 'where those processes reach this one (default: its network address)').env(
        'CLUSTER_HOST',
      ),
    )
    .action(async (flags: ServeFlags) => (await import('./run-server')).runServer(flags, distDir));
