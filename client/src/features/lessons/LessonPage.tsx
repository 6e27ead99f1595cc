import { PLAYER } from '@hairpin/shared/practice/practice';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageProps } from '../../browser/router';
import { openNewRoom } from '../../net/api';
import { randomId } from '../../net/identity';
import { RaceView } from '../../race-view/RaceView';
import { Button, LinkButton } from '../../ui/Button';
import { useTitle } from '../../ui/Page';
import { toast } from '../../ui/Toast';
import { GAME_WORDS } from '../../ui/words';
import { Finish } from '../practice/Finish';
import { player } from '../practice/player';
import { usePractice } from '../practice/usePractice';
import { deltaLesson } from './delta';
import type { Lesson } from './lesson';
import { vectorLesson } from './vector';

const LESSONS: Readonly<Record<GameId, Lesson>> = { vector: vectorLesson, delta: deltaLesson };

async function race(game: GameId): Promise<void> {
  const answer = await openNewRoom({ game });
  if (!answer.ok) toast(answer.reason, 'error');
}

/** learn/GAME: a short race in the real race view, with a coach. */
export function LessonPage({ params }: PageProps): VNode {
  const game = params[0] as GameId;
  const other = game === 'vector' ? 'delta' : 'vector';
  const lesson = LESSONS[game];
  const { name } = GAME_WORDS[game];
  useTitle(`Learn ${name}`);
  const { practice, viewProps, over, backTo } = usePractice(() => lesson.outing(player(), randomId()));
  const { title, text, hint, backTo: safe } = useMemo(() => lesson.advise(practice), [practice, viewProps.upTo]);
  const lines = useMemo(() => (hint?.line ? [hint.line] : []), [hint]);
  const finished = practice.log.race.cars[PLAYER]!.status === 'finished';

  return (
    <RaceView
      {...viewProps}
      lines={lines}
      hint={hint?.choice}
      status={practice.prompt ? undefined : { headline: `Learn ${name}`, detail: practice.log.race.track.name }}
      bar={<LinkButton icon="close" label="Leave the lesson" href="." />}
      controls={
        <section class="coach race-panel" aria-label="Reviewer">
          <div aria-live="polite">
            <h2>{title}</h2>
            <p>
              {text} {hint?.words && <b>Try: {hint.words}.</b>}
            </p>
          </div>
          {safe !== undefined && (
            <Button kind="primary" icon="undo" onClick={() => backTo(safe)}>
              Take it back
            </Button>
          )}
        </section>
      }
      overlay={
        over &&
        finished && (
          <Finish icon="trophy" title={`You can drive ${name}`} text={lesson.farewell(practice)}>
            <Button kind="primary" icon="flag" onClick={() => race(game)}>
              Create a room
            </Button>
            {game === 'vector' && (
              <LinkButton icon="clock" href="trial">
                Time trial
              </LinkButton>
            )}
            <LinkButton icon="book" href={`learn/${other}`}>
              Learn {GAME_WORDS[other].name}
            </LinkButton>
            <LinkButton icon="redo" href={`learn/${game}`}>
              Again
            </LinkButton>
          </Finish>
        )
      }
    />
  );
}
