import { type MapSchema, type SchemaType, schema, t } from '@colyseus/schema';
import { hashText } from '@hairpin/shared/dice/seeded';
import type { Person, RoomWire } from '@hairpin/shared/protocol/room';
import { clockOf } from '../room/record/seats';
import { hasRecord } from '../room/record/vacated';
import type { Table } from '../room/room-actor';
import { seriesText } from '../series/wire';

const NAMED_SPECTATORS = 40;

const PersonState = schema({ id: t.string(), name: t.string(), online: t.boolean(), mayPlay: t.boolean() }, 'Person');

const SeatState = schema(
  {
    id: t.string(),
    owner: t.string(),
    bot: t.string(),
    name: t.string(),
    colour: t.string(),
    number: t.uint8(),
    model: t.string(),
    grade: t.string(),
    build: t.string(),
    parked: t.string(),
    handicap: t.int8(),
    help: t.string(),
    ready: t.boolean(),
    wins: t.number(),
    autopilot: t.string(),
    graceUntil: t.float64(),
  },
  'Seat',
);

export const RoomState = schema(
  {
    status: t.string(),
    host: t.string(),
    awayHost: t.string(),
    settings: t.string(),
    track: t.string(),
    hasPassword: t.boolean(),
    clock: t.uint8(),
    hold: t.string(),
    people: t.map(PersonState),
    watching: t.number(),
    seats: t.map(SeatState),
    race: t.number(),
    field: t.string(),
    vacated: t.string(),
    botDriven: t.string(),
    nextSeedHash: t.string(),
    series: t.string(),
  },
  'Room',
);
export type RoomState = SchemaType<typeof RoomState>;

/** Assigning an unchanged value sends nothing, so this costs clients only the difference. */
function mirror<S extends object>(map: MapSchema<S>, items: readonly { id: string }[], make: () => S): void {
  const wanted = new Set(items.map(({ id }) => id));
  for (const id of [...map.keys()]) if (!wanted.has(id)) map.delete(id);
  for (const item of items) {
    const had = map.get(item.id);
    if (had) Object.assign(had, item);
    else map.set(item.id, Object.assign(make(), item));
  }
}

/** Copies what everyone may see into the Colyseus state. Nothing else reaches it. */
export function show(table: Table, state: RoomState): void {
  const { room, members, company, turns } = table;
  const players = new Set([room.host, table.host, ...room.seats.map(({ owner }) => owner).filter(Boolean)]);
  const spectators = [...company.byPerson.keys()].filter((id) => !players.has(id));
  const people = [...players, ...spectators.slice(0, NAMED_SPECTATORS)].flatMap((id): Person[] => {
    const member = members.get(id);
    return member
      ? [{ id, name: member.name, mayPlay: member.mayPlay, online: !players.has(id) || company.isPlaying(id) }]
      : [];
  });
  const seats = room.seats.map((seat): RoomWire['seats'][string] => {
    const car = room.field.indexOf(seat.id);
    return {
      ...seat,
      build: JSON.stringify(seat.build),
      parked: JSON.stringify(seat.parked ?? null),
      autopilot: turns?.autopilot(car) ?? '',
      graceUntil: turns?.graceUntil(car) ?? 0,
    };
  });
  const vacated = (room.vacated ?? []).filter((seat) => hasRecord(room, seat));
  const rest: Omit<RoomWire, 'people' | 'seats'> = {
    status: room.status,
    host: table.host,
    awayHost: table.host === room.host ? '' : room.host,
    settings: JSON.stringify(room.settings),
    track: JSON.stringify(room.track),
    hasPassword: room.passwordHash !== '',
    clock: clockOf(room),
    hold: table.hold,
    watching: spectators.length,
    race: room.race,
    field: JSON.stringify(room.field),
    vacated: JSON.stringify(vacated.map(({ id, owner, name }) => ({ id, owner, name }))),
    botDriven: JSON.stringify(turns?.running.race.ended ? turns.running.botDriven() : {}),
    nextSeedHash: hashText(room.nextSecret),
    series: room.series ? seriesText(room.series) : '',
  };
  Object.assign(state, rest);
  mirror(state.people, people, () => new PersonState());
  mirror(state.seats, seats, () => new SeatState());
}
