import { GAME_OPTIONS, RULES_VERSION } from '@hairpin/shared/engine/setup';
import type { RaceSetup } from '@hairpin/shared/games/types';
import type { Seat } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { inOwnColours } from '@hairpin/shared/series/colours';
import { machineOf } from '@hairpin/shared/series/machine';
import { optionsIn } from '@hairpin/shared/series/series';
import { token } from '../../crypto/secrets';
import type { RaceRecord, RoomRecord } from '../../store/schema/records';

/** Why these seats cannot race on the room's track, if that is so. */
export function cannotStart({ track, settings }: RoomRecord, field: readonly Seat[]): Refusal | undefined {
  const places = track.field[settings.game];
  if (field.length === 0) return refuse('no-cars');
  if (places === 0) return refuse('track.narrow-to-start', { track: track.name });
  return field.length > places ? refuse('track.places', { track: track.name, places }) : undefined;
}

function setupOf(room: RoomRecord, field: readonly Seat[]): RaceSetup {
  const { settings, track, series } = room;
  const { game } = settings;
  const common = {
    rulesVersion: RULES_VERSION,
    laps: track.circuit ? settings.laps : 1,
    options: GAME_OPTIONS[game].filter((option) => optionsIn(series, settings.options).includes(option)),
  };
  const entrant = ({ name, colour, number }: Seat) => ({ name, colour, number });
  if (game === 'vector') return { ...common, game, entrants: field.map(entrant) };
  return { ...common, game, entrants: field.map((seat) => ({ ...entrant(seat), ...machineOf(room, seat) })) };
}

/** The room as a race starts, and that race. The next race's secret is pledged at once. */
export function lineUp(
  room: RoomRecord,
  field: readonly Seat[],
  trackId: string,
): { room: RoomRecord; race: RaceRecord } {
  const number = room.race + 1;
  const salts = [...new Set(field.map(({ owner }) => room.salts[owner]))].filter((salt) => salt !== undefined);
  return {
    race: { number, setup: setupOf(room, inOwnColours(field)), trackId, secret: room.nextSecret, salts },
    room: { ...room, status: 'racing', race: number, field: field.map(({ id }) => id), nextSecret: token(), salts: {} },
  };
}
