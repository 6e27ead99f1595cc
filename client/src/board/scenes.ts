import type { Race } from '@hairpin/shared/games/types';
import { deltaScene } from './delta/scene';
import type { Scene } from './scene/scene';
import { vectorScene } from './vector/scene';

const SCENES: Record<Race['game'], Scene> = { vector: vectorScene, delta: deltaScene };

export const sceneOf = ({ game }: Race): Scene => SCENES[game];
