import type { Site } from '@hairpin/shared/protocol/site';
import type { Request } from 'express';
import type { Config } from '../config';
import { isLocal, lanAddress } from './addresses';

/** Only someone at this machine needs its address on the network, so nobody else is told. */
export const siteFor = async (request: Request, config: Config): Promise<Site> => ({
  publicUrl: config.publicUrl,
  lanHost: isLocal(request) ? lanAddress(config.host) : undefined,
});
