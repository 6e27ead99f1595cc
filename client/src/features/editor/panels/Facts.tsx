import { likelyMinutes } from '@hairpin/shared/track/query/minutes';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon';
import type { Inspector } from '../state/inspector';

const CARS = 4;

interface FactsProps {
  readonly inspector: Inspector;
  readonly notes?: readonly string[];
}

/** Length, par and likely race time, with anything else worth knowing. */
export function Facts({ inspector, notes = [] }: FactsProps): VNode {
  const { track, warnings = [] } = inspector.verdict.value ?? {};
  const moves = inspector.par.value?.moves;
  const facts = [
    [track?.circuit === false ? 'Sprint' : 'Lap', track && Math.round(track.length), 'squares'],
    [
      'Par',
      track && (moves === undefined ? '…' : typeof moves === 'number' && moves),
      moves === 'too-large' ? 'too large to solve' : 'Vector moves',
    ],
    ['Race', track && `${likelyMinutes(track, track.games.at(-1)!, CARS)} min`, `for ${CARS} cars`],
  ] as const;
  return (
    <>
      <dl class="editor-facts">
        {facts.map(([name, figure, unit]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b>{figure || '–'}</b> {unit}
            </dd>
          </div>
        ))}
      </dl>
      {[...notes, ...warnings].map((note) => (
        <p key={note} class="editor-note">
          <Icon name="info" />
          {note}
        </p>
      ))}
    </>
  );
}
