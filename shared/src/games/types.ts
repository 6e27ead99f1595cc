import type { DeltaEvent, DeltaPrompt, DeltaRace, DeltaSetup } from '../delta/state';
import type { StepOf } from '../race/intent';
import type { CommonEvent } from '../race/race';
import type { VectorEvent, VectorPrompt, VectorRace, VectorSetup } from '../vector/state';

export type RaceSetup = VectorSetup | DeltaSetup;
export type Race = VectorRace | DeltaRace;
export type GameEvent = VectorEvent | DeltaEvent;
export type RaceEvent = GameEvent | CommonEvent;
export type Prompt = VectorPrompt | DeltaPrompt;
export type Step = StepOf<GameEvent>;
