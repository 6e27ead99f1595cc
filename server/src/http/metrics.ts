import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../transport/services';

/** Prometheus metrics, on a port of their own so that the public one never shows them. */
export async function serveMetrics({ config, commits }: Services): Promise<Server> {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 100 });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('hairpin_rooms', 'Rooms in memory', () => matchMaker.stats.local.roomCount);
  gauge('hairpin_clients', 'Connected clients', () => matchMaker.stats.local.ccu);
  const steps = new Counter({ name: 'hairpin_steps_total', help: 'Moves stored', registers });
  const buckets = [0.001, 0.002, 0.005, 0.01, 0.025, 0.1, 0.5];
  const durations = new Histogram({
    name: 'hairpin_commit_seconds',
    help: 'Time to store a commit',
    buckets,
    registers,
  });
  commits.observe = (seconds, stored) => {
    durations.observe(seconds);
    steps.inc(stored);
  };
  const server = createServer(async (_, response) => {
    response.setHeader('Content-Type', register.contentType).end(await register.metrics());
  });
  await once(server.listen(config.metricsPort, config.metricsHost), 'listening');
  return server;
}
