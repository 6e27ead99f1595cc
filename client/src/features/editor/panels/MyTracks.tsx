import { myTracksText as t } from '@hairpin/shared/text/en/workshop/my-tracks';
import { lineOf } from '@hairpin/shared/track/compile/polyline';
import { pathOf } from '@hairpin/shared/workshop/drawing/marks';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../../net/useAnswer';
import { myTracks, type SavedTrack } from '../../../tracks/my-tracks';
import { Button } from '../../../ui/Button';
import { ConfirmButton, Dialog } from '../../../ui/Dialog';
import { EmptyState, Loading } from '../../../ui/EmptyState';
import { Icon } from '../../../ui/Icon';
import { toast } from '../../../ui/Toast';
import { begin, clear, draft, markSaved } from '../state/editor-state';
import { openTrack } from '../state/open-track';
import { boxOfShape } from '../state/viewport';
import { drafts } from '../storage/autosave';
import { type Draft, isCopyOf } from '../storage/draft';
import type { Revision } from '../storage/drafts';
import { deleteTrack } from '../storage/save-track';

function Thumbnail({ shape, outline }: Pick<Draft, 'shape'> & Partial<Pick<SavedTrack, 'outline'>>): VNode {
  if (outline?.d) {
    return (
      <svg viewBox={outline.viewBox} aria-hidden="true">
        <path d={outline.d} fill="var(--asphalt)" fill-rule="evenodd" />
      </svg>
    );
  }
  if (shape?.kind !== 'line') return <Icon name={shape ? 'flag' : 'pen'} />;
  const { left, top, width, height } = boxOfShape(shape, 1);
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true" fill="none" stroke-linejoin="round">
      <path
        d={pathOf(lineOf(shape).points, shape.closed)}
        stroke="var(--asphalt)"
        stroke-width={shape.width}
        stroke-linecap="round"
      />
    </svg>
  );
}

interface EntryProps {
  readonly name: string;
  readonly about: string | undefined;
  readonly keptAt: number;
  /** What deleting it does. */
  readonly warning: string;
  readonly onOpen: () => void;
  readonly onDelete: () => void;
  readonly children: ComponentChildren;
}

function Entry({ name, about, keptAt, warning, onOpen, onDelete, children }: EntryProps): VNode {
  return (
    <li class="stack">
      <button type="button" class="pick grow" onClick={onOpen}>
        {children}
        <b>{name}</b>
        {about && <span class="muted">{about}</span>}
        <span class="muted">{new Date(keptAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span>
      </button>
      <ConfirmButton action={t('delete')} icon="trash" warning={warning} onConfirm={onDelete} />
    </li>
  );
}

const aboutTrack = ({ problem, length, par }: SavedTrack): string =>
  problem
    ? t('unfit', { problem })
    : t(par === null ? 'length' : 'lengthAndPar', { length: Math.round(length), par: par ?? 0 });

function aboutDraft({ key, draft: { id, photo } }: Revision): string | undefined {
  if (drafts.refused.value.some((refused) => refused.id === id)) return t('notStored');
  if (key === drafts.keyOf(draft.value)) return t('open');
  return photo && t('withPhoto');
}

function MyTracks({ onClose }: { readonly onClose: () => void }): VNode {
  const [deletions, setDeletions] = useState(0);
  const found = useAnswer(() => Promise.all([myTracks().catch((): SavedTrack[] => []), drafts.list()]), [deletions]);
  const [tracks = [], revisions = []] = found ?? [];
  const unsaved = revisions.filter((revision) => !tracks.some(({ file }) => isCopyOf(revision.draft, file)));

  const openDraft = (revision: Revision): void => {
    begin(drafts.open(revision));
    onClose();
  };
  const openSaved = ({ id, file }: SavedTrack): void => {
    // Taking up the copy from the last time keeps copies from piling up.
    const copy = revisions.find((revision) => isCopyOf(revision.draft, file));
    if (copy) begin(drafts.open(copy));
    else openTrack(file);
    markSaved(draft.value, id);
    onClose();
  };
  const remove = async (deleting: () => Promise<void>): Promise<void> => {
    const wasKept = drafts.keyOf(draft.value);
    await deleting().catch(() => toast(t('notDeleted'), 'error'));
    if (wasKept && !drafts.keyOf(draft.value)) clear();
    setDeletions((count) => count + 1);
  };

  return (
    <Dialog title={t('title')} shape="wide" onClose={onClose}>
      {!found && <Loading />}
      {found && tracks.length + unsaved.length === 0 && (
        <EmptyState icon="pen" title={t('empty')} text={t('emptyText')} />
      )}
      {tracks.length > 0 && (
        <>
          <h3>{t('saved')}</h3>
          <ul class="editor-shelf" aria-label={t('saved')}>
            {tracks.map((kept) => (
              <Entry
                key={kept.id}
                name={kept.file.name}
                about={aboutTrack(kept)}
                keptAt={kept.keptAt}
                warning={t('deleteTrack', { name: kept.file.name })}
                onOpen={() => openSaved(kept)}
                onDelete={() => remove(() => deleteTrack(kept))}
              >
                <Thumbnail shape={kept.file.shape} outline={kept.outline} />
              </Entry>
            ))}
          </ul>
        </>
      )}
      {unsaved.length > 0 && (
        <>
          <h3>{t('drafts')}</h3>
          <ul class="editor-shelf" aria-label={t('drafts')}>
            {unsaved.map((revision) => (
              <Entry
                key={revision.key}
                name={revision.draft.name}
                about={aboutDraft(revision)}
                keptAt={revision.keptAt}
                warning={t(revision.draft.photo ? 'deleteDraftAndPhoto' : 'deleteDraft', { name: revision.draft.name })}
                onOpen={() => openDraft(revision)}
                onDelete={() => remove(() => drafts.forget(revision.key))}
              >
                <Thumbnail shape={revision.draft.shape} />
              </Entry>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

export function MyTracksButton(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {t('title')}
      </Button>
      {open && <MyTracks onClose={() => setOpen(false)} />}
    </>
  );
}
