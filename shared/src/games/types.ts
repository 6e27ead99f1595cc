import type { StepOf } from '../engine/intent';
import type { CommonEvent } from '../engine/race';
import type { DeltaEvent, DeltaPrompt, DeltaRace, DeltaSetup } from './delta/state';
import type { VectorEvent, VectorPrompt, VectorRace, VectorSetup } from './vector/state';

export type RaceSetup = VectorSetup | DeltaSetup;
export type Race = VectorRace | DeltaRace;
export type GameEvent = VectorEvent | DeltaEvent;
export type RaceEvent = GameEvent | CommonEvent;
export type Prompt = VectorPrompt | DeltaPrompt;
export type Step = StepOf<GameEvent>;
