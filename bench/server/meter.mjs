// Loaded into every measured server, so that each is read in the same way and none is changed for it.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.stdin.on('data', (ask) => {
    if (String(ask) === 'collect') globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed } = process.memoryUsage();
    console.log(JSON.stringify({ cpuUs: user + system, heapUsed, peakRss: process.resourceUsage().maxRSS * 1024 }));
  });
  // However the benchmark ends, its servers end with it.
  process.stdin.on('end', () => process.exit());
}
