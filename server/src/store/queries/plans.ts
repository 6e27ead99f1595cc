import type { PlanRecord } from '../schema/records';
import type { Database } from '../schema/tables';
import { parseStored } from './corruption';

export async function writePlans(db: Database, room_id: string, plans: readonly PlanRecord[]): Promise<void> {
  await db
    .insertInto('plans')
    .values(plans.map(({ race, car, moves }) => ({ room_id, race, car, doc: JSON.stringify(moves) })))
    .onConflict((clash) =>
      clash.columns(['room_id', 'race', 'car']).doUpdateSet((row) => ({ doc: row.ref('excluded.doc') })),
    )
    .execute();
}

export async function deletePlans(db: Database, roomId: string, race: number): Promise<void> {
  await db.deleteFrom('plans').where('room_id', '=', roomId).where('race', '=', race).execute();
}

export async function readPlans(db: Database, roomId: string, race: number): Promise<PlanRecord[]> {
  const rows = await db
    .selectFrom('plans')
    .select(['car', 'doc'])
    .where('room_id', '=', roomId)
    .where('race', '=', race)
    .execute();
  return rows.map(({ car, doc }) => ({ race, car, moves: parseStored(doc) }));
}
