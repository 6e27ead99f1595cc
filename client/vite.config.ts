import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import zopfli from '@gfx/zopfli';
import { defineConfig, type Plugin } from 'vite';
import { compileMessages } from './compile-messages.ts';

/** Only the editor's tools are larger. Brotli's best would double the build's time, to save a tenth of them. */
const SQUEEZED_BYTES = 280_000;

/** Over plain http a browser takes only gzip. Zopfli's is 4% smaller, but too slow for more than the first download. */
const gzipped = (bytes: Buffer, first: boolean): Promise<Uint8Array> =>
  first ? zopfli.gzipAsync(bytes, { numiterations: 3 }) : promisify(gzip)(bytes, { level: 9 });

async function compress(file: string, first: boolean): Promise<void> {
  const bytes = await readFile(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length < SQUEEZED_BYTES ? 11 : 8 };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await gzipped(bytes, first));
}

/** The server sends these copies as they are, so it never compresses anything while people wait. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir }) {
    const page = await readFile(join(dir!, 'index.html'), 'utf8');
    const assets = join(dir!, 'assets');
    const names = (await readdir(assets)).filter((name) => /\.(js|css|svg)$/.test(name));
    await Promise.all(names.map((name) => compress(join(assets, name), page.includes(name))));
  },
};

export default defineConfig({
  // Every address is relative to the page's <base>, so that Hairpin works under any sub-path.
  base: './',
  plugins: [compileMessages(), precompress],
  worker: { format: 'es', plugins: () => [compileMessages()] },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
