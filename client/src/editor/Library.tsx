import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useAnswer } from '../net/useAnswer';
import { Button } from '../ui/Button';
import { ConfirmButton, Dialog } from '../ui/Dialog';
import { EmptyState, Loading } from '../ui/EmptyState';
import type { IconName } from '../ui/Icon';
import { clear } from './desk';
import { forgetTrack, type KeptTrack, myTracks } from './my-tracks';
import { openFile, openTrack, surprise } from './opening';
import { picture, removePicture } from './picture';

function MyTracks({ onClose }: { readonly onClose: () => void }): VNode {
  const [forgotten, setForgotten] = useState<string>();
  const tracks = useAnswer(() => myTracks().catch((): KeptTrack[] => []), [forgotten]);
  const open = ({ id, file }: KeptTrack): void => {
    openTrack(file, { id });
    onClose();
  };
  return (
    <Dialog title="My tracks" shape="wide" onClose={onClose}>
      {!tracks && <Loading />}
      {tracks?.length === 0 && (
        <EmptyState
          icon="pen"
          title="No tracks yet"
          text="Tracks that you save, share or race are kept here, on this device."
        />
      )}
      <ul class="editor-shelf">
        {tracks?.map((kept) => (
          <li key={kept.id} class="stack">
            <button type="button" class="pick grow" onClick={() => open(kept)}>
              <svg viewBox={kept.outline.viewBox} aria-hidden="true">
                <path d={kept.outline.d} fill="var(--asphalt)" fill-rule="evenodd" />
              </svg>
              <b>{kept.file.name}</b>
              <span class="muted">
                {Math.round(kept.length)} squares{kept.par !== null && `, par ${kept.par}`}
              </span>
            </button>
            <ConfirmButton
              action="Delete"
              icon="trash"
              warning={`“${kept.file.name}” will be gone from this device. Links to it will still work.`}
              onConfirm={() => forgetTrack(kept.id).then(() => setForgotten(kept.id))}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function FileButton(props: { readonly icon: IconName; readonly text: string; readonly accept?: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const file = input.current!.files?.[0];
    // Emptied, so that the same file can be chosen again.
    input.current!.value = '';
    if (file) void openFile(file).then(() => scrollTo(0, 0));
  };
  return (
    <>
      <Button icon={props.icon} onClick={() => input.current!.click()}>
        {props.text}
      </Button>
      <input ref={input} type="file" accept={props.accept} hidden onChange={take} />
    </>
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

/** Other ways to begin a track. */
export function Library(): VNode {
  // On a phone these buttons are below the paper, where their effect would not be seen.
  const inView = (act: () => unknown) => (): void => {
    act();
    scrollTo(0, 0);
  };
  return (
    <>
      <div class="editor-buttons">
        <Button icon="plus" onClick={inView(clear)}>
          New track
        </Button>
        <Button icon="dice" onClick={inView(surprise)}>
          Surprise me
        </Button>
        <FileButton icon="upload" text="Open a file" />
        {picture.value ? (
          <Button icon="close" onClick={removePicture}>
            Remove photo
          </Button>
        ) : (
          <FileButton icon="image" text="Trace a photo" accept="image/*" />
        )}
      </div>
      <p class="muted">
        Or drop a file on the page: GPX, KML, GeoJSON, CSV, a text map or a Hairpin track. A photo stays on this device.
      </p>
    </>
  );
}
