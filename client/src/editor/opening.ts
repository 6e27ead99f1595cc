import type { TrackFile } from '@hairpin/shared/track/file';
import { randomId } from '../net/identity';
import { begin, blank, commit, draft, refusal, showWhole, tool, view, work } from './desk';
import { type Draft, roadIn } from './draft';
import { layPicture } from './picture';

// Tracks that come to the editor ready made.

/** The files behind imported circuits that are still unedited. Reading one again resizes it with no loss. */
const sources = new WeakMap<TrackFile['shape'], File>();

export async function resize(length: number): Promise<void> {
  const road = roadIn(draft.value)!;
  const source = sources.get(road);
  await work(
    'Resizing…',
    async (worker) => {
      if (!source) return { shape: await worker.resized(road, length), notes: draft.value.notes };
      const { file, warnings } = await worker.read(source, length);
      sources.set(file.shape, source);
      return { shape: file.shape, notes: warnings };
    },
    (made) => {
      commit({ ...draft.value, ...made, pieces: undefined });
      showWhole();
    },
  );
}

export function openTrack({ name, shape }: TrackFile, more?: Partial<Draft>): void {
  begin({ ...blank(shape.kind === 'line' ? shape.width : undefined), name, shape, ...more });
}

export const surprise = (): Promise<void> =>
  work(
    'Drawing…',
    (worker) => worker.surpriseTrack(randomId()),
    (file) => openTrack(file),
  );

/** A picture is laid under the paper. Anything else is read as a track. */
export async function openFile(source: File): Promise<void> {
  if (source.type.startsWith('image/')) {
    refusal.value = await layPicture(source, view.box).then(
      () => undefined,
      (fault: Error) => fault.message,
    );
    if (!refusal.value) tool.value = 'pen';
    return;
  }
  await work(
    `Reading ${source.name}…`,
    (worker) =>
      worker
        .read(source)
        .catch((fault: Error) => Promise.reject(new Error(`${source.name} did not open. ${fault.message}`))),
    ({ file, warnings, scaled }) => {
      if (scaled) sources.set(file.shape, source);
      openTrack(file, { notes: warnings });
    },
  );
}
