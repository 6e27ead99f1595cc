import { messages } from '../../messages';

/** The chances by which the garage and the shop compare cars, by id. */
export const chanceText = messages({
  'straight-boost': 'Boost on a Straight',
  turn: 'Hold a turn',
  'fast-turn': 'Hold a fast turn',
  'turn-drift': 'Drift out of a turn',
  'turn-boost': 'Boost out of a turn',
  'shift-up': 'Up two gears',
  'shift-down': 'Down two gears',
  brake: 'Brake safely',
  ram: 'Both dice in a ram',
  recover: 'Catch a skid',
});
