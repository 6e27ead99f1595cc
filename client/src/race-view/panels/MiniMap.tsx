import { standings } from '@hairpin/shared/engine/standings';
import type { Race } from '@hairpin/shared/games/types';
import { SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import type { Track } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { boundingBox } from '../../board/scene/box';
import { colourOf } from '../../board/scene/colours';
import { presenterOf } from '../games/presenters';

const outlineOf: (track: Track) => { viewBox: string; points: string } = memo(({ route, circuit }) => {
  const { left, top, right, bottom } = boundingBox(route, SQUARE);
  return {
    viewBox: `${left} ${top} ${right - left} ${bottom - top}`,
    points: (circuit ? [...route, route[0]] : route).join(' '),
  };
});

/** The whole route, with a dot for each car on it. */
export function MiniMap({ race }: { readonly race: Race }): VNode {
  const { viewBox, points } = outlineOf(race.track);
  return (
    <svg class="mini-map" viewBox={viewBox} aria-hidden="true">
      <polyline points={points} />
      <path class="mini-map-line" d={`M${race.track.route.at(-1)}h0`} />
      {standings(race)
        .toReversed()
        .map((car) => {
          const at = presenterOf(race).positionOf(race, car);
          return at && <path key={car} d={`M${at}h0`} stroke={colourOf(race.entrants[car]!.colour)} />;
        })}
    </svg>
  );
}
