import type { GameId } from '@hairpin/shared/track/track';
import type { Face } from '../model/face';
import { deltaFace } from './delta/face';
import { vectorFace } from './vector/face';

const FACES: Record<GameId, Face> = { vector: vectorFace, delta: deltaFace };

export const faceOf = ({ game }: { readonly game: GameId }): Face => FACES[game];
