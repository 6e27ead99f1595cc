import type { Settings } from '@hairpin/shared/protocol/room';
import type { Session } from '../../net/session';

/** Asks the server to change some of the room's settings. */
export const changeSettings = (session: Session, { options, ...change }: Partial<Settings>): Promise<boolean> =>
  session.act({ type: 'settings', change: options ? { ...change, options: [...options] } : change });
