import { messages } from '../messages';

/** What the server tells one person. Each key is a notice's code. */
export const noticeText = messages({
  'standing-in': 'The host is away, so you stand in: you can start or pause a race, or hand a car to a bot.',
  upgraded: 'Hairpin has been updated, and this race goes on under its new rules.',
  uncounted:
    'None of this series’ regular players was here for the start, so this race does not count unless one drives in it.',

  'claim-denied': 'The host did not give you {name}’s seat.',
  'claim-lapsed': '{name} is back, and keeps the seat.',
  'claim-granted': '{name}’s seat is yours.',
  'seat-given-away':
    'The host gave {name}’s seat to another browser. If it is not yours, ask for the seat back in the room menu.',
  'seat-exchanged': 'You now play as {name}. To race {spare} too, add that player on this device.',

  'plan-displaced': '{name}’s plan was dropped: the car is not where the plan expected.',
  'plan-blocked': '{name}’s plan was dropped: the move would now hit something.',
  'plan-failed': '{name}’s plan was dropped: the server could not play it.',

  'timed-out': '{name} ran out of time. A bot made that move.',
  'timed-out-again': '{name} ran out of time. A bot drives until you take the car back.',
});
