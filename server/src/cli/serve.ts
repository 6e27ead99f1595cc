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

export const serveCommand = (distDir: string): Command =>
  storageOptions(new Command('serve'))
    .description('serve pages, API and sockets on one port')
    .addOption(
      new Option('--port <number>', 'the port; 0 picks a free one')
        .env('PORT')
        .default(2567)
        .argParser(wholeNumber(0, 65535)),
    )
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
    .action(async (flags: ServeFlags) => (await import('./run-server')).runServer(flags, distDir));
