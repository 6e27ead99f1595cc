import './editor.css';
import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageProps } from '../../browser/router';
import { navigate } from '../../browser/router';
import { getTrack } from '../../net/api';
import { useAnswer } from '../../net/useAnswer';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState, Loading } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { EditorCanvas } from './canvas/EditorCanvas';
import { Actions, RaceIt } from './panels/Actions';
import { TrackFacts } from './panels/TrackFacts';
import { openTrack } from './state/open-track';
import { useTrackChecker } from './state/useTrackChecker';
import { boxOfShape, Viewport } from './state/viewport';

function SharedTrack({ id, file }: { readonly id: string; readonly file: TrackFile }): VNode {
  const { name, shape } = file;
  const checker = useTrackChecker(() => shape);
  const viewport = useMemo(() => new Viewport(), []);
  const subject = { file, checker };
  const edit = (): void => {
    openTrack(file);
    navigate('editor');
  };
  return (
    <div class="editor">
      <div class="editor-bench card">
        <h1 class="editor-title">{name}</h1>
        <EditorCanvas
          viewport={viewport}
          label={t('mapOf', { name })}
          drawing={() => ({ shape, marks: checker.result.value?.marks })}
          onFit={() => viewport.frame(boxOfShape(shape), 0)}
        />
      </div>
      <div class="editor-side stack">
        <RaceIt {...subject} />
        <section class="card stack" aria-label={t('thisTrack')}>
          <TrackFacts checker={checker} notes={checker.fault.value ? [checker.fault.value] : []} />
          <Actions {...subject} />
          <div class="editor-buttons">
            <Button icon="pen" onClick={edit}>
              {t('editCopy')}
            </Button>
            <LinkButton icon="clock" href={`trial/${id}`}>
              {t('timeTrial')}
            </LinkButton>
          </div>
        </section>
      </div>
    </div>
  );
}

/** A track opened by its link. Looking at one leaves the draft alone. */
export function SharedTrackPage({ params: [id] }: PageProps): VNode {
  const answer = useAnswer(() => getTrack(id!), [id]);
  return (
    <Page title={answer?.ok ? answer.file.name : t('shared')}>
      {!answer && <Loading />}
      {answer?.ok && <SharedTrack id={id!} file={answer.file} />}
      {answer?.ok === false && (
        <EmptyState page icon="search" title={t('unopened')} text={answer.reason}>
          <Button onClick={() => location.reload()}>{t('retry')}</Button>
          <LinkButton kind="primary" href="editor">
            {t('drawOwn')}
          </LinkButton>
        </EmptyState>
      )}
    </Page>
  );
}
