import { messages } from '../../messages';

/** Standing orders, by id. */
export const orderText = messages({
  'boost-when-clear': 'Take a boost when the road is clear',
  'skip-bad-bonus': 'Decline a boost into the edge, and a drift that only costs gears',
  'never-drift': 'Never drift or skid',
  'stop-when-backwards': 'Stop dead when a spin leaves me facing backwards',
  'face-the-road': 'Face along the road when I am stopped and no car is in the way',
});
