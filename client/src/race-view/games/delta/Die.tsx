import type { VNode } from 'preact';

/** Each face's pips, as places in a 3 x 3 grid. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

interface DieProps {
  readonly face: number;
  readonly sides?: number;
  /** The driver's and the car's dice have their own colours. */
  readonly kind: 'driver' | 'car' | 'plain';
}

export function Die({ face, sides = 6, kind }: DieProps): VNode {
  return (
    <svg class="die" data-kind={kind} viewBox="0 0 32 32" aria-hidden="true">
      {sides === 6 ? (
        <>
          <rect x="1" y="1" width="30" height="30" rx="7" />
          {[...(PIPS[face] ?? '')].map(Number).map((place) => (
            <circle key={place} cx={8.5 + (place % 3) * 7.5} cy={8.5 + Math.floor(place / 3) * 7.5} r="2.8" />
          ))}
          {face === 0 && (
            <text x="16" y="22">
              {face}
            </text>
          )}
        </>
      ) : (
        <>
          <path d="M16 1 31 13v8L16 31 1 21v-8z" />
          <text x="16" y="22">
            {face}
          </text>
        </>
      )}
    </svg>
  );
}
