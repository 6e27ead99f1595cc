import type { Intent } from '@hairpin/shared/engine/intent';
import type { Look, Messages, Reply } from '@hairpin/shared/protocol/messages';
import type { Notice } from '@hairpin/shared/protocol/notice';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import type { Change, RoomRecord } from '../../store/schema/records';
import { afterRace } from '../race/finish-race';
import type { Signal } from '../race/prompt-scheduler';
import type { Proposal, RoomRace } from '../race/room-race';
import type { Connection } from './connections';
import type { RoomState } from './room-state';

/** What happens besides the commit, and only if it lands. */
export type Effect =
  /** With no `person`, it goes to everyone. */
  | { readonly type: 'notice'; readonly person?: string; readonly notice: Notice }
  | { readonly type: 'signal'; readonly race: RoomRace; readonly signal: Signal }
  | { readonly type: 'sync'; readonly to: Connection; readonly race: RoomRace; readonly have: number }
  | { readonly type: 'resend-chat' }
  | { readonly type: 'close'; readonly reason: Messages['closed'] };

/** What a task wants to happen. The task changes nothing itself: the room's actor carries this out. */
export interface Outcome {
  /** Stored in one commit. */
  readonly change?: Change;
  /** Set if the change shows in nobody's view of the room, so that no view is worked out again. */
  readonly silent?: boolean;
  /** The step in `change`, for its race to accept once it is stored. */
  readonly played?: { readonly race: RoomRace; readonly proposal: Proposal };
  readonly effects?: readonly Effect[];
  /** The answer to whoever asked, if it is not a plain yes. */
  readonly reply?: Reply | Look;
  /** The rest of a task that takes several commits. Nothing comes between them. */
  readonly next?: Task;
}

export type Task = (state: RoomState) => Outcome | Refusal | Promise<Outcome | Refusal>;

export const NOTHING: Outcome = {};

export const changeRoom = (room: RoomRecord): Outcome => ({ change: { room } });

export const notify = (person: string, notice: Notice): Effect => ({ type: 'notice', person, notice });

export const signal = (race: RoomRace, told: Signal): Effect => ({ type: 'signal', race, signal: told });

/** An intent's step, with any change that belongs in the same commit. A race's result is stored with its last step. */
export function proposeStep(
  { room }: RoomState,
  race: RoomRace | undefined,
  intent: Intent,
  along: Change = {},
): Outcome | Refusal {
  if (!race) return refuse('no-race');
  const proposal = race.propose(intent);
  if (!proposal.ok) return proposal;
  const { step, decision, plans } = proposal;
  const ending = decision.race.ended && afterRace(along.room ?? room, race, decision.race, race.botDriven(intent));
  return { change: { ...along, ...ending, ...(plans.length > 0 && { plans }), step }, played: { race, proposal } };
}

/** Adds effects to an outcome, unless it is a refusal. */
export const withEffects = (outcome: Outcome | Refusal, ...effects: Effect[]): Outcome | Refusal =>
  'ok' in outcome ? outcome : { ...outcome, effects: [...(outcome.effects ?? []), ...effects] };
