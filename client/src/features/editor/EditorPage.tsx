import './editor.css';
import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import { endOf, FIRST_END, layAll } from '@hairpin/shared/workshop/drawing/pieces';
import { signal, untracked, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { dropped } from '../../ui/drop';
import { Loading } from '../../ui/EmptyState';
import { Switch } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { trackTools } from '../../workers/editor-workers';
import { EditorCanvas } from './canvas/EditorCanvas';
import type { CanvasContents } from './canvas/paint';
import { handlesInView, press, pressKey, pressShortcut, stroke } from './canvas/pointer-tools';
import { Actions, RaceIt } from './panels/Actions';
import { MyTracksButton } from './panels/MyTracks';
import { NewTrackButtons } from './panels/NewTrackButtons';
import { Settings } from './panels/Settings';
import { Status } from './panels/Status';
import { pointedAt, Tools, UndoRedo } from './panels/Tools';
import { TrackFacts } from './panels/TrackFacts';
import {
  assembling,
  chosen,
  draft,
  markSaved,
  openRoad,
  resumed,
  shown,
  showWhole,
  tool,
  viewport,
} from './state/editor-state';
import { openFile } from './state/open-track';
import type { TrackChecker } from './state/track-checker';
import { useTrackChecker } from './state/useTrackChecker';
import { drafts } from './storage/autosave';
import { fileIn } from './storage/draft';
import { pictureOf } from './storage/photo';

const showingPar = signal(false);

/** The stroke under the pen, or the piece that is about to be laid. */
function sketching(): CanvasContents {
  const { width, shape } = draft.value;
  if (stroke.value) {
    const { points, fromRoad } = stroke.value;
    return { sketch: { points, width }, replacing: !fromRoad, ...(!fromRoad && { looseEnds: [points[0]!] }) };
  }
  const road = openRoad.value;
  if (tool.value !== 'pieces' || (shape && !road)) return {};
  const end = road ? endOf(road.points) : FIRST_END;
  const sketch = pointedAt.value && { points: layAll([pointedAt.value], end).points, width };
  return road ? { sketch } : { sketch, looseEnds: [end.at] };
}

function drawingOf({ result, par }: TrackChecker): CanvasContents {
  const shape = shown.value;
  const checked = result.value?.shape;
  const road = shape?.kind === 'line' ? shape : undefined;
  return {
    shape,
    // A road's marks trail it through a drag. A map's would lie over whatever came after it.
    marks: checked?.kind === 'map' && checked !== shape ? undefined : result.value?.marks,
    picture: draft.value.photo && pictureOf(draft.value.photo).value,
    handles: road && tool.value === 'adjust' ? handlesInView(road).map((i) => road.points[i]!) : [],
    chosen: road?.points[chosen.value ?? -1],
    looseEnds: road && !road.closed && tool.value !== 'start' ? [road.points[0]!, road.points.at(-1)!] : [],
    problemSpots: result.value?.problems.flatMap(({ at, kind }) =>
      at && !(assembling.value && kind === 'too-short') ? [at] : [],
    ),
    parLine: showingPar.value ? par.value?.line : undefined,
    ...sketching(),
  };
}

function DrawHint(): VNode | null {
  if (draft.value.shape || stroke.value || draft.value.photo || tool.value !== 'pen') return null;
  return (
    <div class="editor-invitation" aria-hidden="true">
      <svg viewBox="0 0 200 150" fill="none" aria-hidden="true">
        <path d="M52 22C90 8 168 6 184 44S170 140 138 134 128 96 100 98 70 140 38 128 4 58 36 32" />
        <path d="M25 33l12-2-3 12" />
      </svg>
      <span>{t('drawLoop')}</span>
    </div>
  );
}

function StorageWarning(): VNode | null {
  const refused = drafts.refused.value;
  if (refused.length === 0) return null;
  return (
    <p class="editor-unstored card" role="alert">
      <Icon name="warning" />
      {refused.length === 1
        ? t('unstored.one', { name: refused[0]!.name })
        : t('unstored.many', { drafts: refused.length })}
    </p>
  );
}

function Editor(): VNode {
  const checker = useTrackChecker(() => shown.value);
  useEffect(() => {
    trackTools.prepare();
    addEventListener('keydown', pressShortcut);
    return () => removeEventListener('keydown', pressShortcut);
  }, []);
  useSignalEffect(() => {
    const file = dropped.value;
    dropped.value = undefined;
    if (file) void untracked(() => openFile(file));
  });
  const onPaper = draft.value;
  const { notes, savedAs } = onPaper;
  const subject = { file: fileIn(onPaper), checker, savedAs, onSaved: (id: string) => markSaved(onPaper, id) };
  return (
    <div class="editor" data-tool={tool.value}>
      <div class="editor-bench card">
        <EditorCanvas
          viewport={viewport}
          label={t('canvas')}
          drawing={() => drawingOf(checker)}
          onFit={showWhole}
          onPress={press}
          onKeyDown={pressKey}
        >
          <DrawHint />
          <UndoRedo />
          <StorageWarning />
        </EditorCanvas>
        <div class="editor-foot">
          <Status checker={checker} />
          <Tools />
        </div>
      </div>
      <div class="editor-side stack">
        <RaceIt {...subject} />
        <section class="card stack" aria-label={t('thisTrack')}>
          <TrackFacts checker={checker} notes={notes} />
          <Settings />
          <Switch
            label={t('showPar')}
            checked={showingPar.value}
            onChange={(checked) => {
              showingPar.value = checked;
            }}
          />
          <Actions {...subject} />
        </section>
        <section class="card stack" aria-label={t('startAnother')}>
          <NewTrackButtons />
        </section>
      </div>
    </div>
  );
}

export const EditorPage = (): VNode => (
  <Page title={t('title')} tools={<MyTracksButton />}>
    <h1 class="visually-hidden">{t('title')}</h1>
    {resumed.value ? <Editor /> : <Loading />}
  </Page>
);
