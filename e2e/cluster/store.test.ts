import { connect } from '../../server/src/store/connect';
import { testStore } from '../../server/src/store/testing/store-tests';
import { startPostgres } from './testing/daemons';

testStore(async () => {
  const postgres = await startPostgres();
  return { db: await connect({ databaseUrl: postgres.url }), remove: () => postgres.stop() };
});
