import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { previewText } from '@hairpin/shared/text/en/previews';
import escapeHtml from 'escape-html';
import { type Request, Router } from 'express';
import sirv from 'sirv';
import type { Config } from '../config/config';
import { pageVersion } from '../config/page-version';

const PREVIEWS = [
  [/^\/r\//, 'play'],
  [/^(\/w\/.+)?\/races\//, 'replay'],
  [/^\/(w|tv)\//, 'watch'],
  [/^\/t\//, 'track'],
  [/^/, 'home'],
] as const;

function head(request: Request, config: Config): string {
  const [, page] = PREVIEWS.find(([path]) => path.test(request.path))!;
  const site = config.publicUrl ?? `${request.protocol}://${request.host}/`;
  // Relative, so that it is right under any prefix that a proxy adds.
  const base = '../'.repeat(request.path.split('/').length - 2) || './';
  const tags = {
    'og:type': 'website',
    'og:site_name': 'Hairpin',
    'og:title': previewText(`${page}.title`),
    'og:description': previewText(`${page}.description`),
    'og:image': `${site}preview.png`,
  };
  return [
    `<base href="${base}">`,
    `<meta name="version" content="${pageVersion(config)}">`,
    ...Object.entries(tags).map(([name, value]) => `<meta property="${name}" content="${escapeHtml(value)}">`),
    '<meta name="twitter:card" content="summary_large_image">',
    request.path === '/' ? '' : '<meta name="robots" content="noindex">',
  ].join('');
}

export function pages(config: Config): Router {
  const files = sirv(config.clientDir, {
    // Looks at the disk on each request, so that a rebuild is served without a restart.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    extensions: [],
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return Router()
    .get(/\.\w+$/, files, (_, response) => void response.sendStatus(404))
    .get(/^\//, async (request, response) => {
      const page = await readFile(join(config.clientDir, 'index.html'), 'utf8');
      response.set('Cache-Control', 'no-cache').type('html');
      response.send(page.replace('<!--head-->', () => head(request, config)));
    });
}
