import { hashText } from '@hairpin/shared/dice/seeded';
import { memo } from '@hairpin/shared/memo';
import type { Person, RoomView, Seat, SeatView } from '@hairpin/shared/protocol/room';
import type { Series } from '@hairpin/shared/series/series';
import { holdOf } from '../race/situation';
import { clockOf } from '../record/seats';
import { hasProgress } from '../record/vacated';
import { actingHostOf, carOfSeat, latestRace, type RoomState } from '../state/room-state';

const NAMED_SPECTATORS = 40;

/** Leaves out the state that is saved for reruns, which pages do not need. */
const seriesView: (series: Series) => Series = memo((series) => ({ ...series, entered: {} }));

function seatView(state: RoomState, seat: Seat): SeatView {
  const entered = carOfSeat(state, seat.id);
  const graceLeft = entered?.race.scheduler.graceLeft(entered.car);
  return {
    ...seat,
    parked: seat.parked ?? null,
    autopilot: entered?.race.scheduler.autopilot(entered.race, state, entered.car) ?? '',
    graceUntil: graceLeft === undefined ? 0 : Date.now() + graceLeft,
  };
}

/** What everyone may see. Nothing else reaches the Colyseus state. */
export function publicView(state: RoomState): RoomView {
  const { room, members, connections } = state;
  const host = actingHostOf(state);
  const latest = latestRace(state);
  const players = new Set([room.host, host, ...room.seats.map(({ owner }) => owner).filter(Boolean)]);
  const spectators = connections.people().filter((id) => !players.has(id));
  const people = [...players, ...spectators.slice(0, NAMED_SPECTATORS)].flatMap((id): Person[] => {
    const member = members.get(id);
    const online = !players.has(id) || connections.isHereToPlay(id);
    return member ? [{ id, name: member.name, mayPlay: member.mayPlay, online }] : [];
  });
  const vacated = (room.vacated ?? []).filter((seat) => hasProgress(room, seat));
  return {
    status: room.status,
    host,
    awayHost: host === room.host ? '' : room.host,
    settings: room.settings,
    track: room.track,
    hasPassword: room.passwordHash !== '',
    clock: clockOf(room),
    hold: holdOf(state, latest),
    people,
    watching: spectators.length,
    seats: room.seats.map((seat) => seatView(state, seat)),
    race: room.race,
    field: room.field,
    vacated: vacated.map(({ id, owner, name }) => ({ id, owner, name })),
    botDriven: latest?.race.ended ? latest.botDriven() : {},
    nextSeedHash: hashText(room.nextSecret),
    series: room.series && seriesView(room.series),
  };
}
