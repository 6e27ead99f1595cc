import { reversed } from '@hairpin/shared/drawing/edits';
import { assemble, type Piece, RADIUS } from '@hairpin/shared/drawing/pieces';
import type { Point } from '@hairpin/shared/geometry/point';
import type { CentreLine, TrackFile } from '@hairpin/shared/track/file';
import { USUAL_WIDTH } from '@hairpin/shared/track/limits';
import { lineOf } from '@hairpin/shared/track/line';
import { batch, computed, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { randomId } from '../net/identity';
import { stored } from '../ui/stored';
import { toast } from '../ui/Toast';
import { type Draft, roadIn, UNNAMED } from './draft';
import { History } from './history';
import { layPicture } from './picture';
import { boxOfShape, View } from './view';
import type { Draughtsman } from './work/draughtsman';
import { draughtsman } from './work/workers';

// The editor's state, and every change that can be made to it. It outlasts the page, so undo survives a race.

export type Tool = 'pen' | 'pieces' | 'adjust' | 'start';

const blank = (width = USUAL_WIDTH): Draft => ({ version: 1, id: randomId(), name: UNNAMED, width });

export const draft = stored('draft', blank());
export const history = new History(draft);
export const view = new View();
/** The road as a drag or a slider has it, before that is let go. */
export const trial = signal<CentreLine>();
export const shown = computed(() => trial.value ?? draft.value.shape);
/** The index of the point that is picked out. */
export const chosen = signal<number>();
/** What the worker is doing, in words. */
export const busy = signal<string>();
/** Why the last file did not open. */
export const refusal = signal<string>();

const isAssembling = ({ pieces, shape }: Draft): boolean => !!pieces && shape?.kind === 'line' && !shape.closed;
export const assembling = computed(() => isAssembling(draft.value));

const toolFor = (next: Draft): Tool => (isAssembling(next) ? 'pieces' : next.shape ? 'adjust' : 'pen');
export const tool = signal(toolFor(draft.value));

/** The files behind imported circuits that are still unedited. Reading one again resizes it with no loss. */
const sources = new WeakMap<TrackFile['shape'], File>();

export const showWhole = (): void =>
  view.frame(draft.value.shape && boxOfShape(draft.value.shape), draft.value.shape?.kind === 'map' ? 0 : undefined);

function commit(next: Draft): void {
  batch(() => {
    history.commit(next);
    trial.value = undefined;
    chosen.value = undefined;
    refusal.value = undefined;
  });
}

function reveal(): void {
  if (draft.value.shape) view.reveal(boxOfShape(draft.value.shape));
}

function begin(next: Draft): void {
  commit(next);
  tool.value = toolFor(next);
  showWhole();
}

/** Hands work to the worker. Its answer is dropped if the draft has changed meanwhile. */
async function work<T>(
  doing: string,
  job: (worker: Remote<Draughtsman>) => Promise<T>,
  use: (answer: T) => void,
): Promise<void> {
  const before = draft.value;
  busy.value = doing;
  try {
    const answer = await draughtsman.ask(job);
    if (draft.value === before) use(answer);
  } catch (fault) {
    refusal.value = (fault as Error).message;
  }
  busy.value = undefined;
}

export function travel(way: 'undo' | 'redo'): void {
  const before = draft.value;
  history[way]();
  chosen.value = undefined;
  refusal.value = undefined;
  if (tool.value !== 'pieces' || !draft.value.pieces) tool.value = toolFor(draft.value);
  if (draft.value.id === before.id || !draft.value.shape) reveal();
  else showWhole();
}

export const clear = (): void => begin(blank());

export function rename(name: string): void {
  if (name.trim() !== draft.value.name) commit({ ...draft.value, name: name.trim() || UNNAMED });
}

export const reshape = (shape: CentreLine): void => commit({ ...draft.value, shape, pieces: undefined });

export function setWidth(width: number): void {
  const road = roadIn(draft.value);
  commit({ ...draft.value, width, shape: road ? { ...road, width } : draft.value.shape });
}

export function flip(): void {
  reshape(reversed(roadIn(draft.value)!));
}

/** A new road is a new track, so that it never takes an old one's place in My tracks. */
const afresh = (): Draft => (draft.value.shape ? blank(draft.value.width) : draft.value);

/** `onward` carries on from the end of an open road. */
export function drawStroke(stroke: readonly Point[], onward: boolean): Promise<void> {
  const whole = onward ? [...lineOf(roadIn(draft.value)!).points, ...stroke] : stroke;
  return work(
    'Laying the road…',
    (worker) => worker.roadFromStroke(whole, draft.value.width),
    (shape) => {
      if (!shape) return;
      commit({ ...(onward ? draft.value : afresh()), shape, pieces: undefined });
      tool.value = 'adjust';
      reveal();
    },
  );
}

export function addPieces(more: readonly Piece[]): void {
  const base = assembling.value ? draft.value : afresh();
  const pieces = [...(base.pieces ?? []), ...more];
  const next = { ...base, pieces, shape: assemble(pieces, base.width) };
  commit(next);
  tool.value = toolFor(next);
  // With room for the next piece.
  const box = boxOfShape(next.shape, RADIUS);
  if (pieces.length === 1) view.frame(box);
  else view.reveal(box);
}

function reshapeInView(shape: CentreLine): void {
  reshape(shape);
  tool.value = 'adjust';
  reveal();
}

export function closeLoop(): Promise<void> {
  const { pieces, width } = draft.value;
  const road = roadIn(draft.value)!;
  return work(
    'Closing the loop…',
    async (worker) => (pieces && (await worker.closingPieces(pieces, width))) ?? worker.joinedUp(road),
    (way) => ('kind' in way ? reshapeInView(way) : addPieces(way)),
  );
}

export const mend = (): Promise<void> =>
  work(
    'Mending the road…',
    (worker) => worker.mended(roadIn(draft.value)!),
    (shape) => (shape ? reshapeInView(shape) : toast('This one is too tangled. Undo, or draw it again.', 'error')),
  );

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
