import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import { randomId } from '../../../net/identity';
import { blank, type Draft, roadIn } from '../storage/draft';
import { readPhoto } from '../storage/photo';
import { begin, commit, draft, lastError, runInWorker, setPhoto, showWhole, tool, viewport } from './editor-state';

// Tracks that come to the editor ready made.

/** The files behind imported circuits that are still unedited. Reading one again resizes it with no loss. */
const sources = new WeakMap<TrackFile['shape'], File>();

export async function resize(length: number): Promise<void> {
  const road = roadIn(draft.value)!;
  const source = sources.get(road);
  await runInWorker(
    t('busy.resizing'),
    async (worker) => {
      if (!source) return { shape: await worker.resized(road, length), notes: draft.value.notes };
      const { file, warnings } = await worker.read(source, length);
      sources.set(file.shape, source);
      return { shape: file.shape, notes: warnings };
    },
    (made) => {
      commit({ ...draft.value, ...made });
      showWhole();
    },
  );
}

export function openTrack({ name, shape }: TrackFile, more?: Partial<Draft>): void {
  begin({ ...blank(shape.kind === 'line' ? shape.width : undefined), name, shape, ...more });
}

/** The last surprise. While it is untouched the next takes its place, so that browsing leaves no trail of drafts. */
let lastRandomTrack: Draft | undefined;

export const openRandomTrack = (): Promise<void> =>
  runInWorker(
    t('busy.drawing'),
    (worker) => worker.randomTrack(randomId()),
    (file) => {
      openTrack(file, draft.value === lastRandomTrack ? { id: lastRandomTrack.id } : {});
      lastRandomTrack = draft.value;
    },
  );

/** A picture is laid under the paper. Anything else is read as a track. */
export async function openFile(source: File): Promise<void> {
  if (source.type.startsWith('image/')) {
    try {
      setPhoto(await readPhoto(source, viewport.box));
      tool.value = 'pen';
    } catch (fault) {
      lastError.value = (fault as Error).message;
    }
    return;
  }
  await runInWorker(
    t('busy.reading', { name: source.name }),
    (worker) =>
      worker
        .read(source)
        .catch((fault: Error) =>
          Promise.reject(new Error(t('fileUnopened', { name: source.name, reason: fault.message }))),
        ),
    ({ file, warnings, scaled }) => {
      if (scaled) sources.set(file.shape, source);
      openTrack(file, { notes: warnings });
    },
  );
}
