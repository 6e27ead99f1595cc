import { refuse } from '@hairpin/shared/refusal';
import { NOTHING } from '../state/outcome';
import { latestRace } from '../state/room-state';
import type { Handlers } from './handlers';

const NOT_RACED = refuse('no-race.yet');

/** These change nothing, so they do not wait in the room's queue. */
export const queries: Handlers<'sync' | 'look' | 'ping'> = {
  ping: () => NOTHING,

  sync(state, { connection }, { race: asked, have }) {
    const race = latestRace(state);
    if (!race) return NOT_RACED;
    return { effects: [{ type: 'sync', to: connection, race, have: asked === race.number ? have : 0 }] };
  },

  look(state) {
    const latest = latestRace(state);
    if (!latest) return NOT_RACED;
    const { track: _, ...race } = latest.race;
    return { reply: { ok: true, race, prompts: latest.prompts } };
  },
};
