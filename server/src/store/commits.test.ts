import { rm } from 'node:fs/promises';
import { scratch } from '../testing/command';
import { connect } from './connect';
import { testStore } from './testing/store-tests';

testStore(async () => {
  const dataDir = scratch();
  return { db: await connect({ dataDir }), remove: () => rm(dataDir, { recursive: true }) };
});
