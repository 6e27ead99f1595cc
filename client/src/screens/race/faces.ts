import type { GameId } from '@hairpin/shared/track/track';
import { deltaFace } from './delta/face';
import type { Face } from './face';
import { vectorFace } from './vector/face';

const FACES: Record<GameId, Face> = { vector: vectorFace, delta: deltaFace };

export const faceOf = ({ game }: { readonly game: GameId }): Face => FACES[game];
