/** A straight that is over in a few moves, with room for a heat of eight. */
export const DASH = {
  format: 'hairpin-track',
  version: 1,
  name: 'Dash',
  shape: {
    kind: 'line',
    points: [
      [0, 0],
      [26, 0],
    ],
    width: 6,
    closed: false,
    smooth: false,
  },
};

/** Has a host open a series on the dash. */
export async function openSeries(host, format, { races = 3, ...plan } = {}) {
  const { id } = await host.post('tracks', DASH);
  const calendar = Array(races).fill({ id, laps: 1 });
  return host.do('series', { plan: { format, calendar, heatSize: 4, qualifiers: 2, ...plan } });
}

/** Runs the next heat, until everyone has its result. */
export async function runHeat(host, ...others) {
  await host.start(...others);
  await Promise.all(
    [host, ...others].map((guest) => guest.drive().then(() => guest.until(() => guest.room.status === 'results'))),
  );
}
