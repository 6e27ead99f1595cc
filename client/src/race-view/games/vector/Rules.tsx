import type { VectorRace } from '@hairpin/shared/games/vector/state';
import type { VNode } from 'preact';

export const Rules = ({ race: { options } }: { readonly race: VectorRace }): VNode => (
  <dl>
    <dt>Moving</dt>
    <dd>
      A car keeps its speed. The black square is your last move made again. Land there, or on one of the eight dots
      round it to speed up, slow down or steer.
    </dd>
    <dt>Braking</dt>
    <dd>
      You lose only one square of speed a move, so brake long before a bend. From speed 5 you roll 10 more squares.
    </dd>
    <dt>Crashing</dt>
    <dd>
      A red cross is off the track, or the way to it is. With nine crosses you crash and{' '}
      {options.includes('second-chance') ? 'miss two rounds, then restart from a standstill' : 'are out'}.
    </dd>
    <dt>Other cars</dt>
    <dd>
      {options.includes('ghost-cars')
        ? 'Cars are ghosts. Everyone chooses at once, and cars may share a point.'
        : 'You may pass over a car, but not land on it, unless every other point would end in a crash. A different car moves first in each round.'}
    </dd>
    <dt>Winning</dt>
    <dd>
      First to the finish wins. If two get there in one round, it is whoever reached the line earlier in their move.
    </dd>
    <dt>Keys</dt>
    <dd>
      <kbd>Q</kbd> to <kbd>C</kbd>, or the number pad, are the nine points. <kbd>P</kbd> plans ahead, and <kbd>V</kbd>{' '}
      shows the whole track.
    </dd>
  </dl>
);
