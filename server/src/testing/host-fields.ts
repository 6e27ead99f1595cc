/** Fields that make any of the host's commands well formed, aimed at this guest. */
export const hostFields = (guest) => ({
  change: { laps: 2 },
  password: 'x',
  level: 'easy',
  person: guest.you.id,
  approve: true,
  on: true,
  seat: guest.seat.id,
  plan: { format: 'knockout', calendar: [{ id: 'teacup', laps: 1 }], heatSize: 4, qualifiers: 2 },
  round: 0,
  heat: 0,
  order: [],
  seats: 4,
  handicap: 1,
});
