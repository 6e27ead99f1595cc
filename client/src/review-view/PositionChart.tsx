import type { Race } from '@hairpin/shared/games/types';
import type { TurnEnd } from '@hairpin/shared/review/delta';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { colourOf, textOn } from '../board/scene/colours';

const [WIDTH, LEFT, RIGHT, ROW, FOOT] = [300, 32, 14, 24, 18];
const MOST_LABELS = 8;

interface ChartProps {
  readonly race: Race;
  readonly turns: readonly TurnEnd[];
  /** The turn that the board shows. */
  readonly now: number;
  readonly onPick: (turn: TurnEnd) => void;
}

/** Each car's place at the end of each turn. */
export function PositionChart({ race: { entrants }, turns, now, onPick }: ChartProps): VNode {
  const gap = (WIDTH - LEFT - RIGHT) / Math.max(1, turns.length - 1);
  const height = entrants.length * ROW;
  const x = (turn: number): number => LEFT + turn * gap;
  const y = (place: number): number => (place + 0.5) * ROW;
  const placesOf = (car: number): number[] => turns.map(({ order }) => order.indexOf(car));
  const every = Math.ceil(turns.length / MOST_LABELS);
  const inWords = entrants.map(({ name }, car) => `${name}: ${placesOf(car).map((place) => place + 1)}`);

  function pick({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const turn = turns[Math.round((((clientX - left) * WIDTH) / width - LEFT) / gap)];
    if (turn) onPick(turn);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the slider reaches the same turns by keyboard
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${height + FOOT}`}
      role="img"
      aria-label={t('chart', { places: inWords.join('. ') })}
      onClick={pick}
    >
      <path class="chart-now" d={`M${x(Math.min(now, turns.length - 1))} 0v${height}`} />
      {entrants.map((_, place) => (
        <text key={place} x="0" y={y(place)}>
          {termText('place', { place: place + 1 })}
        </text>
      ))}
      {turns
        .filter(({ turn }) => turn % every === 0)
        .map(({ turn }) => (
          <text key={turn} x={x(turn)} y={height + FOOT / 2} text-anchor="middle">
            {turn || t('grid')}
          </text>
        ))}
      {entrants.map(({ colour, number }, car) => {
        const points = placesOf(car).map((place, turn) => [x(turn), y(place)]);
        const [endX, endY] = points.at(-1) ?? [];
        return (
          <g key={car}>
            <polyline points={points.join(' ')} stroke={colourOf(colour)} />
            <circle cx={endX} cy={endY} r="10" fill={colourOf(colour)} />
            <text x={endX} y={endY} text-anchor="middle" style={{ fill: textOn(colour) }}>
              {number}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
