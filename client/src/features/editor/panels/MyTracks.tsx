import { lineOf } from '@hairpin/shared/track/compile/line';
import { pathOf } from '@hairpin/shared/workshop/drawing/marks';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../../net/useAnswer';
import { type KeptTrack, myTracks } from '../../../tracks/my-tracks';
import { Button } from '../../../ui/Button';
import { ConfirmButton, Dialog } from '../../../ui/Dialog';
import { EmptyState, Loading } from '../../../ui/EmptyState';
import { Icon } from '../../../ui/Icon';
import { toast } from '../../../ui/Toast';
import { begin, clear, draft, markSaved } from '../state/editor-state';
import { openTrack } from '../state/opening';
import { boxOfShape } from '../state/viewport';
import { drafts } from '../storage/autosave';
import { type Draft, isCopyOf } from '../storage/draft';
import type { Revision } from '../storage/drafts';
import { deleteTrack } from '../storage/saving';

function Thumbnail({ shape, outline }: Pick<Draft, 'shape'> & Partial<Pick<KeptTrack, 'outline'>>): VNode {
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
      <ConfirmButton action="Delete" icon="trash" warning={warning} onConfirm={onDelete} />
    </li>
  );
}

const aboutTrack = ({ problem, length, par }: KeptTrack): string =>
  problem ? `Cannot be raced yet. ${problem}` : `${Math.round(length)} squares${par === null ? '' : `, par ${par}`}`;

function aboutDraft({ key, draft: { id, photo } }: Revision): string | undefined {
  if (drafts.refused.value.some((refused) => refused.id === id)) return 'Not stored: it will go with this page';
  if (key === drafts.keyOf(draft.value)) return 'On the paper now';
  return photo && 'With a photo';
}

function MyTracks({ onClose }: { readonly onClose: () => void }): VNode {
  const [deletions, setDeletions] = useState(0);
  const found = useAnswer(() => Promise.all([myTracks().catch((): KeptTrack[] => []), drafts.list()]), [deletions]);
  const [tracks = [], revisions = []] = found ?? [];
  const unsaved = revisions.filter((revision) => !tracks.some(({ file }) => isCopyOf(revision.draft, file)));

  const openDraft = (revision: Revision): void => {
    begin(drafts.open(revision));
    onClose();
  };
  const openSaved = ({ id, file }: KeptTrack): void => {
    // Taking up the copy from the last time keeps copies from piling up.
    const copy = revisions.find((revision) => isCopyOf(revision.draft, file));
    if (copy) begin(drafts.open(copy));
    else openTrack(file);
    markSaved(draft.value, id);
    onClose();
  };
  const remove = async (deleting: () => Promise<void>): Promise<void> => {
    const wasKept = drafts.keyOf(draft.value);
    await deleting().catch(() => toast('This browser would not delete it.', 'error'));
    if (wasKept && !drafts.keyOf(draft.value)) clear();
    setDeletions((count) => count + 1);
  };

  return (
    <Dialog title="My tracks" shape="wide" onClose={onClose}>
      {!found && <Loading />}
      {found && tracks.length + unsaved.length === 0 && (
        <EmptyState icon="pen" title="No tracks yet" text="Whatever you draw or open is kept here, on this device." />
      )}
      {tracks.length > 0 && (
        <>
          <h3>Saved</h3>
          <ul class="editor-shelf" aria-label="Saved">
            {tracks.map((kept) => (
              <Entry
                key={kept.id}
                name={kept.file.name}
                about={aboutTrack(kept)}
                keptAt={kept.keptAt}
                warning={`“${kept.file.name}” will be gone from this device. Any link to it will still work.`}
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
          <h3>Drafts</h3>
          <ul class="editor-shelf" aria-label="Drafts">
            {unsaved.map((revision) => (
              <Entry
                key={revision.key}
                name={revision.draft.name}
                about={aboutDraft(revision)}
                keptAt={revision.keptAt}
                warning={`This draft of “${revision.draft.name}”${revision.draft.photo ? ' and its photo' : ''} will be gone from this device.`}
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
        My tracks
      </Button>
      {open && <MyTracks onClose={() => setOpen(false)} />}
    </>
  );
}
