import type { GameId } from '@hairpin/shared/track/track';
import type { GamePresenter } from '../model/presenter';
import { deltaPresenter } from './delta/presenter';
import { vectorPresenter } from './vector/presenter';

const PRESENTERS: Record<GameId, GamePresenter> = { vector: vectorPresenter, delta: deltaPresenter };

export const presenterOf = ({ game }: { readonly game: GameId }): GamePresenter => PRESENTERS[game];
