import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import { likelyMinutes } from '@hairpin/shared/track/query/minutes';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon';
import type { TrackChecker } from '../state/track-checker';

const CARS = 4;

interface TrackFactsProps {
  readonly checker: TrackChecker;
  readonly notes?: readonly string[];
}

/** Length, par and likely race time, with anything else worth knowing. */
export function TrackFacts({ checker, notes = [] }: TrackFactsProps): VNode {
  const { track, warnings = [] } = checker.result.value ?? {};
  const moves = checker.par.value?.moves;
  const facts = [
    [track?.circuit === false ? t('fact.sprint') : t('fact.lap'), track && Math.round(track.length), t('fact.squares')],
    [
      t('fact.par'),
      track && (moves === undefined ? '…' : typeof moves === 'number' && moves),
      moves === 'too-large' ? t('fact.tooLarge') : t('fact.moves'),
    ],
    [
      t('fact.race'),
      track && t('fact.minutes', { minutes: likelyMinutes(track, track.games.at(-1)!, CARS) }),
      t('fact.cars', { cars: CARS }),
    ],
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
