import { PLAYER } from '@hairpin/shared/practice/practice';
import { lessonText as t } from '@hairpin/shared/text/en/study/lessons';
import { termText } from '@hairpin/shared/text/en/terms';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageProps } from '../../browser/router';
import { openNewRoom } from '../../net/api';
import { randomId } from '../../net/identity';
import { RaceView } from '../../race-view/RaceView';
import { player } from '../../solo/player';
import { ResultCard } from '../../solo/ResultCard';
import { usePractice } from '../../solo/usePractice';
import { Button, LinkButton } from '../../ui/Button';
import { useTitle } from '../../ui/Page';
import { toast } from '../../ui/Toast';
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
  const name = termText(`game.${game}`);
  const heading = t('learn', { game: name });
  useTitle(heading);
  const { practice, viewProps, over, backTo } = usePractice(() => lesson.scenario(player(), randomId()));
  const { tip, hint, backTo: safe } = useMemo(() => lesson.advise(practice), [practice, viewProps.upTo]);
  const lines = useMemo(() => (hint?.line ? [hint.line] : []), [hint]);
  const finished = practice.log.race.cars[PLAYER]!.status === 'finished';

  return (
    <RaceView
      {...viewProps}
      lines={lines}
      hint={hint?.choice}
      status={practice.prompt ? undefined : { headline: heading, detail: practice.log.race.track.name }}
      bar={<LinkButton icon="close" label={t('leave')} href="." />}
      controls={
        <section class="coach race-panel" aria-label={t('coach')}>
          <div aria-live="polite">
            <h2>{t(`${tip}.title`)}</h2>
            <p>
              {t(`${tip}.text`)} {hint?.words && <b>{t('try', { choice: hint.words })}</b>}
            </p>
          </div>
          {safe !== undefined && (
            <Button kind="primary" icon="undo" onClick={() => backTo(safe)}>
              {t('takeBack')}
            </Button>
          )}
        </section>
      }
      overlay={
        over &&
        finished && (
          <ResultCard icon="trophy" title={t('passed', { game: name })} text={lesson.farewell(practice)}>
            <Button kind="primary" icon="flag" onClick={() => race(game)}>
              {t('create')}
            </Button>
            {game === 'vector' && (
              <LinkButton icon="clock" href="trial">
                {t('trial')}
              </LinkButton>
            )}
            <LinkButton icon="book" href={`learn/${other}`}>
              {t('learn', { game: termText(`game.${other}`) })}
            </LinkButton>
            <LinkButton icon="redo" href={`learn/${game}`}>
              {t('again')}
            </LinkButton>
          </ResultCard>
        )
      }
    />
  );
}
