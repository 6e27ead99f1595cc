import type { Race } from '@hairpin/shared/games/types';
import type { Scene } from './scene';
import { vectorScene } from './vector/scene';

const SCENES: Partial<Record<Race['game'], Scene>> = { vector: vectorScene };

export const sceneOf = ({ game }: Race): Scene => SCENES[game]!;
