import { type MapSchema, type Schema, schema, t } from '@colyseus/schema';
import { memo } from '@hairpin/shared/memo';
import type { Fields } from '@hairpin/shared/protocol/encoding';
import { ROOM_FIELDS, type RoomView } from '@hairpin/shared/protocol/room';

type Plain = Record<string, unknown>;

/** The Colyseus class for a table of fields. */
const classOf: (fields: Fields) => new () => Schema = memo((fields) => {
  const columns = Object.entries(fields).map(([name, { type }]) => [
    name,
    typeof type === 'object' ? t.map(classOf(type) as typeof Schema) : t[type === 'json' ? 'string' : type](),
  ]);
  return schema(Object.fromEntries(columns));
});

/** Most values are the same object from one update to the next, and a series is tens of kilobytes. */
const objectText: (value: object) => string = memo((value) => JSON.stringify(value));

const jsonOf = (value: unknown): string => (value ? objectText(value) : (JSON.stringify(value) ?? ''));

function copyList(map: MapSchema<Schema>, fields: Fields, items: readonly { id: string }[]): void {
  const wanted = new Set(items.map(({ id }) => id));
  for (const id of [...map.keys()]) if (!wanted.has(id)) map.delete(id);
  for (const item of items) {
    const had = map.get(item.id);
    if (had) copy(had, fields, item);
    else map.set(item.id, copy(new (classOf(fields))(), fields, item));
  }
}

/** Assigning an unchanged value sends nothing, so this costs clients only the difference. */
function copy(state: Schema, fields: Fields, view: object): Schema {
  const [to, from] = [state, view] as Plain[] as [Plain, Plain];
  for (const [name, { type }] of Object.entries(fields)) {
    if (typeof type === 'object') copyList(to[name] as MapSchema<Schema>, type, from[name] as { id: string }[]);
    else to[name] = type === 'json' ? jsonOf(from[name]) : from[name];
  }
  return state;
}

export const newSyncedState = (): Schema => new (classOf(ROOM_FIELDS))();

/** Brings the Colyseus state into line with the room's public view. */
export function syncState(state: Schema, view: RoomView): void {
  copy(state, ROOM_FIELDS, view);
}
