import type { Race } from '@hairpin/shared/games/types';
import { deltaScene } from './delta/scene';
import type { GameScene } from './scene/scene';
import { vectorScene } from './vector/scene';

const SCENES: Record<Race['game'], GameScene> = { vector: vectorScene, delta: deltaScene };

export const sceneOf = ({ game }: Race): GameScene => SCENES[game];
