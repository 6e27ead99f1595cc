import { createStore, promisifyRequest, values } from 'idb-keyval';
import type { DraftStore, Revision } from './drafts';

const store = createStore('hairpin-drafts', 'drafts');

export const draftStore: DraftStore = {
  all: async () => values<Revision>(store),
  swap: async (added, removed) =>
    store('readwrite', (records) => {
      if (added) records.put(added, added.key);
      for (const key of removed) records.delete(key);
      // Left to itself it would wait for the page, which may be closing.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    }),
};
