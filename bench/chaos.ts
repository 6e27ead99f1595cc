import { parseArgs } from 'node:util';
import { chaos } from '../e2e/cluster/testing/chaos';
import { startCluster, TEST_FLAGS } from '../e2e/cluster/testing/cluster';
import { FULL_BUILD, serve } from '../server/src/testing/command';
import { percentile } from './figures';
import { round } from './server/drive';

const MOST_MINUTES = 30;

const { values: flags } = parseArgs({
  options: {
    cluster: { type: 'boolean' },
    rooms: { type: 'string', default: '50' },
    kills: { type: 'string', default: '100' },
  },
});

const site = flags.cluster ? await startCluster() : await serve(TEST_FLAGS, { entry: FULL_BUILD });
const size = { rooms: Number(flags.rooms), kills: Number(flags.kills) };
// However it fails, its servers are stopped.
const broken = new Promise<never>((_, failed) => {
  process.on('uncaughtException', failed);
  setTimeout(failed, MOST_MINUTES * 60_000, new Error(`The run did not finish in ${MOST_MINUTES} minutes.`));
});
try {
  const { outages, ...counts } = await Promise.race([
    chaos(site, 'servers' in site ? site.servers : [site], size),
    broken,
  ]);
  const seconds = (part: number): number => round(percentile(outages, part) / 1000);
  console.log({ ...size, ...counts, secondsUntilAllBack: { median: seconds(0.5), worst: seconds(1) } });
} finally {
  await site.stop();
}
process.exit();
