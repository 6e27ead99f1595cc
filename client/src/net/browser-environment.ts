import { api, getTrack } from './api';
import { saltFor, updateDiceRecord } from './dice-records';
import { browserKey, myName, myRooms } from './identity';
import type { SessionEnvironment } from './session';
import { refreshSharedAddress } from './site';
import { openSocket } from './socket';
import { pageVersion } from './version';

/** What a session runs on in a page. Tests give theirs another. */
export const browserEnvironment: SessionEnvironment = {
  connect: (credentials) =>
    openSocket(api, { ...credentials, key: browserKey(), name: myName.value || undefined, page: pageVersion() }),
  getTrack,
  hasVisited: (link) => myRooms.peek().some((room) => room.link === link),
  saltFor,
  updateDiceRecord,
  refreshSharedAddress,
};
