import { refuse } from '@hairpin/shared/refusal';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Directory } from '../transport/directory';
import type { Services } from '../transport/services';
import { answer, answerFaults } from './answer';
import { api } from './api';
import type { Health } from './health';
import { pages } from './pages';

const SELF = ["'self'"];

const headers = helmet({
  contentSecurityPolicy: {
    // The stock policy upgrades requests to https, which would blank the page on a home network.
    useDefaults: false,
    directives: {
      defaultSrc: SELF,
      baseUri: SELF,
      formAction: SELF,
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
      // A photo to trace is read on the device.
      imgSrc: [...SELF, 'data:', 'blob:'],
    },
  },
  // Chat apps show the preview picture from their own pages.
  crossOriginResourcePolicy: false,
  // These two only log warnings on plain http, and the page opens no windows.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: { includeSubDomains: false },
  xFrameOptions: { action: 'deny' },
});

export function createApp(services: Services, directory: Directory, health: Health): Express {
  const { config, db } = services;
  return express()
    .set('trust proxy', config.trustProxy ?? false)
    .use(headers)
    .get('/healthz', async (_, response) => answer(response.set('Cache-Control', 'no-store'), await health.check(db)))
    .use('/api', api(services, directory))
    .use(pages(config))
    .use((_: express.Request, response: express.Response) => answer(response, refuse('not-found.page')))
    .use(answerFaults(config.log));
}
