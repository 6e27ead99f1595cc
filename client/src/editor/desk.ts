import { reversed } from '@hairpin/shared/drawing/edits';
import { assemble, type Piece, RADIUS } from '@hairpin/shared/drawing/pieces';
import type { Point } from '@hairpin/shared/geometry/point';
import type { CentreLine } from '@hairpin/shared/track/file';
import { USUAL_WIDTH } from '@hairpin/shared/track/limits';
import { lineOf } from '@hairpin/shared/track/line';
import { batch, computed, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { randomId } from '../net/identity';
import { stored } from '../ui/stored';
import { toast } from '../ui/Toast';
import { type Draft, roadIn, UNNAMED } from './draft';
import { History } from './history';
import { boxOfShape, View } from './view';
import type { Draughtsman } from './work/draughtsman';
import { draughtsman } from './work/workers';

// The editor's state, and the changes that the tools make to it. It outlasts the page, so undo survives a race.

export type Tool = 'pen' | 'pieces' | 'adjust' | 'start';

export const blank = (width = USUAL_WIDTH): Draft => ({ version: 1, id: randomId(), name: UNNAMED, width });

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

export const showWhole = (): void =>
  view.frame(draft.value.shape && boxOfShape(draft.value.shape), draft.value.shape?.kind === 'map' ? 0 : undefined);

export function commit(next: Draft): void {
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

export function begin(next: Draft): void {
  commit(next);
  tool.value = toolFor(next);
  showWhole();
}

let jobs = 0;

/** Hands work to the worker. Its answer is dropped if the road has changed meanwhile, or later work has been asked for. */
export async function work<T>(
  doing: string,
  job: (worker: Remote<Draughtsman>) => Promise<T>,
  use: (answer: T) => void,
): Promise<void> {
  const { shape } = draft.value;
  const number = ++jobs;
  busy.value = doing;
  try {
    const answer = await draughtsman.ask(job);
    if (number === jobs && draft.value.shape === shape) use(answer);
  } catch (fault) {
    if (number === jobs) refusal.value = (fault as Error).message;
  }
  if (number === jobs) busy.value = undefined;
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

/** A stroke carries on from the end of an open road, or redraws a stretch of road, or else begins a new track. */
export function drawStroke(stroke: readonly Point[], onward: boolean): Promise<void> {
  const road = roadIn(draft.value);
  const whole = onward ? [...lineOf(road!).points, ...stroke] : stroke;
  return work(
    'Laying the road…',
    async (worker) => {
      const changed = road && !onward && (await worker.redrawn(road, stroke));
      return { shape: changed || (await worker.roadFromStroke(whole, draft.value.width)), same: onward || !!changed };
    },
    ({ shape, same }) => {
      if (!shape) return;
      commit({ ...(same ? draft.value : afresh()), shape, pieces: undefined });
      // Whoever redraws one stretch is likely to redraw another.
      if (!same || onward) tool.value = 'adjust';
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
