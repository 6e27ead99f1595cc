import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import type { ChatLine } from '@hairpin/shared/protocol/messages';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { setupSchema } from '@hairpin/shared/replay/setup-schema';
import { stepSchema } from '@hairpin/shared/replay/step-schema';
import * as z from 'zod/mini';
import { readChat } from '../store/queries/chat';
import { CorruptDataError } from '../store/queries/corruption';
import { readPlans } from '../store/queries/plans';
import { readRace, type StoredRace } from '../store/queries/races';
import { readRoom } from '../store/queries/rooms';
import type { Member, RoomRecord } from '../store/schema/records';
import { PromptScheduler } from './race/prompt-scheduler';
import { RoomRace } from './race/room-race';
import type { RoomServices } from './services';

export interface Loaded {
  readonly room: RoomRecord;
  readonly members: readonly Member[];
  readonly chat: readonly ChatLine[];
  readonly races: readonly RoomRace[];
}

class FromNewerVersion extends Error {}

/** What to tell someone whose room did not load. Only data that has been found to be wrong is called damaged. */
export function loadRefusal(fault: unknown): Refusal<'damaged' | 'newer' | 'unavailable'> {
  if (fault instanceof CorruptDataError) return refuse('damaged');
  if (fault instanceof FromNewerVersion) return refuse('newer');
  return refuse('unavailable.load');
}

const object = z.object({});

/** The parts that every room has had, in every version. */
const roomOutline = z.object({
  playLink: z.string(),
  watchLink: z.string(),
  host: z.string(),
  settings: object,
  track: object,
  seats: z.array(object),
  race: z.int(),
  field: z.array(z.string()),
  nextSecret: z.string(),
  salts: object,
  autopilot: object,
  orders: object,
  claims: object,
});

/** Why a stored race would not fold. Checking every step is slow, so it is left until something has gone wrong. */
function diagnose({ record, steps }: StoredRace, fault: unknown): unknown {
  const events = steps.flatMap((step) => step.events);
  const versions = [record?.setup, ...events.filter((event) => event?.type === 'upgraded')];
  if (versions.some((rules) => rules?.rulesVersion > RULES_VERSION)) return new FromNewerVersion('The race is too new');
  const sound =
    setupSchema.safeParse(record?.setup).success && z.array(stepSchema(record.setup)).safeParse(steps).success;
  return sound ? fault : new CorruptDataError('The race is not well formed');
}

/** A race that is in `before` keeps its scheduler, so that a reload gives nobody a fresh grace. */
export async function load(
  { db, tracks, timing }: RoomServices,
  id: string,
  before: readonly RoomRace[] = [],
): Promise<Loaded> {
  const loaded = { ...(await readRoom(db, id)), chat: await readChat(db, id) };
  if (!roomOutline.safeParse(loaded.room).success) throw new CorruptDataError('The room is not well formed');
  const { race, field } = loaded.room;
  if (race === 0) return { ...loaded, races: [] };
  const stored = await readRace(db, id, race);
  const track = stored?.record?.trackId && (await tracks.track(stored.record.trackId));
  if (!stored || !track) throw new CorruptDataError(`Race ${race} or its track is missing`);
  const plans = await readPlans(db, id, race);
  const scheduler = before.find(({ number }) => number === race)?.scheduler ?? new PromptScheduler(timing);
  try {
    const latest = new RoomRace(stored.record, field, track, scheduler, stored);
    for (const plan of plans) latest.keepPlan(plan);
    return { ...loaded, races: [latest] };
  } catch (fault) {
    throw diagnose(stored, fault);
  }
}
