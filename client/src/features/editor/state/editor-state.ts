import type { Point } from '@hairpin/shared/geometry/point';
import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import { lineOf } from '@hairpin/shared/track/compile/polyline';
import type { CentreLine } from '@hairpin/shared/track/format/file';
import { reversed } from '@hairpin/shared/workshop/drawing/edits';
import { assemble, extended, openedUp, type Piece, RADIUS } from '@hairpin/shared/workshop/drawing/pieces';
import { batch, computed, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { randomId } from '../../../net/identity';
import { toast } from '../../../ui/Toast';
import { trackTools } from '../../../workers/editor-workers';
import type { TrackTools } from '../../../workers/track-tools.worker';
import { autosave, lastDraft } from '../storage/autosave';
import { blank, type Draft, isBlank, type Photo, roadIn, UNNAMED } from '../storage/draft';
import { History } from './history';
import { boxOfShape, Viewport } from './viewport';

// The editor's state, and the changes that the tools make to it. It outlasts the page, so undo survives a race.

export type Tool = 'pen' | 'pieces' | 'adjust' | 'start';

export const draft = signal(blank());
export const history = new History(draft);
export const viewport = new Viewport();
/** The road as a drag or a slider has it, before that is let go. */
export const previewRoad = signal<CentreLine>();
export const shown = computed(() => previewRoad.value ?? draft.value.shape);
/** The index of the point that is picked out. */
export const chosen = signal<number>();
/** What the worker is doing, in words. */
export const busy = signal<string>();
/** Why the last file did not open. */
export const lastError = signal<string>();

const toolFor = (next: Draft): Tool => {
  const road = roadIn(next);
  return road && !road.closed && !road.smooth ? 'pieces' : next.shape ? 'adjust' : 'pen';
};
export const tool = signal<Tool>('pen');

/** The road, if it has an end for pieces to go on. */
export const openRoad = computed(() => {
  const road = roadIn(draft.value);
  return road?.closed ? undefined : road;
});
/** Whether the road is on its way to being a circuit, so that it is no fault for it to be short. */
export const assembling = computed(() => !!openRoad.value && (tool.value === 'pieces' || !openRoad.value.smooth));

/** Whether the draft from the last visit has been looked for. */
export const resumed = signal(false);
void lastDraft().then((last) => {
  if (last && isBlank(draft.value)) draft.value = last;
  tool.value = toolFor(draft.value);
  autosave(draft);
  resumed.value = true;
});

export function showWhole(): void {
  const { shape, photo } = draft.value;
  viewport.frame(shape ? boxOfShape(shape) : photo?.box, shape?.kind === 'map' ? 0 : undefined);
}

export function commit(next: Draft): void {
  batch(() => {
    history.commit(next);
    previewRoad.value = undefined;
    chosen.value = undefined;
    lastError.value = undefined;
  });
}

function reveal(): void {
  if (draft.value.shape) viewport.reveal(boxOfShape(draft.value.shape));
}

/** Puts another draft on the paper. The one that was there stays in My tracks. */
export function begin(next: Draft): void {
  if (next !== draft.value) commit(next);
  tool.value = toolFor(next);
  showWhole();
}

let jobs = 0;

/** Hands work to the worker. Its answer is dropped if the road has changed meanwhile, or later work has been asked for. */
export async function runInWorker<T>(
  doing: string,
  job: (worker: Remote<TrackTools>) => Promise<T>,
  use: (answer: T) => void,
): Promise<void> {
  const { id, shape } = draft.value;
  const number = ++jobs;
  busy.value = doing;
  try {
    const answer = await trackTools.run(job);
    if (number === jobs && draft.value.id === id && draft.value.shape === shape) use(answer);
  } catch (fault) {
    if (number === jobs) lastError.value = (fault as Error).message;
  }
  if (number === jobs) busy.value = undefined;
}

export function undoOrRedo(way: 'undo' | 'redo'): void {
  const before = draft.value;
  history[way]();
  chosen.value = undefined;
  lastError.value = undefined;
  if (tool.value !== 'pieces' || !openRoad.value) tool.value = toolFor(draft.value);
  if (draft.value.id === before.id || !draft.value.shape) reveal();
  else showWhole();
}

export const clear = (): void => begin(blank());

export function rename(name: string): void {
  if (name.trim() !== draft.value.name) commit({ ...draft.value, name: name.trim() || UNNAMED });
}

export const reshape = (shape: CentreLine): void => commit({ ...draft.value, shape });

export function setWidth(width: number): void {
  const road = roadIn(draft.value);
  commit({ ...draft.value, width, shape: road ? { ...road, width } : draft.value.shape });
}

export function flip(): void {
  reshape(reversed(roadIn(draft.value)!));
}

/** Changes a copy of the draft, for a change that would wipe out a road or a photo. The original stays in My tracks. */
const commitToCopy = (change: Partial<Draft>): void => commit({ ...draft.value, id: randomId(), ...change });

export function setPhoto(photo: Photo | undefined): void {
  if (photo && draft.value.photo) commitToCopy({ photo });
  else commit({ ...draft.value, photo });
}

/** Notes where a draft was saved, which is no step to undo. */
export function markSaved({ id }: Draft, savedAs: string): void {
  if (draft.value.id === id && draft.value.savedAs !== savedAs) draft.value = { ...draft.value, savedAs };
}

/** A stroke carries on from the end of an open road, or redraws a stretch of road, or else draws the road afresh. */
export function drawStroke(stroke: readonly Point[], onward: boolean): Promise<void> {
  const road = roadIn(draft.value);
  const whole = onward ? [...lineOf(road!).points, ...stroke] : stroke;
  return runInWorker(
    t('busy.laying'),
    async (worker) => {
      const changed = road && !onward && (await worker.redrawn(road, stroke));
      return { shape: changed || (await worker.roadFromStroke(whole, draft.value.width)), same: onward || !!changed };
    },
    ({ shape, same }) => {
      if (!shape) return;
      if (same || !draft.value.shape) reshape(shape);
      else commitToCopy({ shape, notes: undefined });
      // Whoever redraws one stretch is likely to redraw another.
      if (!same || onward) tool.value = 'adjust';
      reveal();
    },
  );
}

export function addPieces(pieces: readonly Piece[]): void {
  const road = openRoad.value;
  if (draft.value.shape && !road) return;
  const shape = road ? extended(road, pieces) : assemble(pieces, draft.value.width);
  reshape(shape);
  if (shape.closed) tool.value = 'adjust';
  // With room for the next piece.
  const box = boxOfShape(shape, RADIUS);
  if (road) viewport.reveal(box);
  else viewport.frame(box);
}

export const openLoop = (): void => reshape(openedUp(roadIn(draft.value)!));

function reshapeInView(shape: CentreLine): void {
  reshape(shape);
  tool.value = 'adjust';
  reveal();
}

export function closeLoop(): Promise<void> {
  const byPieces = assembling.value;
  const road = roadIn(draft.value)!;
  return runInWorker(
    t('busy.closing'),
    async (worker) => (byPieces && (await worker.closingPieces(road))) || worker.joinedUp(road),
    (way) => ('kind' in way ? reshapeInView(way) : addPieces(way)),
  );
}

export const repair = (): Promise<void> =>
  runInWorker(
    t('busy.repairing'),
    (worker) => worker.repaired(roadIn(draft.value)!),
    (shape) => (shape ? reshapeInView(shape) : toast(t('tooTangled'), 'error')),
  );
