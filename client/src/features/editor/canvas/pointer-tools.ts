import { distance, type Point } from '@hairpin/shared/geometry/point';
import type { CentreLine } from '@hairpin/shared/track/format/file';
import { dragged, gripAt, handlesOf, startingAt, without } from '@hairpin/shared/workshop/drawing/edits';
import { signal } from '@preact/signals';
import { chosen, draft, drawStroke, previewRoad, reshape, tool, undoOrRedo, viewport } from '../state/editor-state';
import { roadIn } from '../storage/draft';
import type { Gesture } from './EditorCanvas';

/** The pen's stroke, from when it touches the paper until its road is laid. */
export const stroke = signal<{ readonly points: readonly Point[]; readonly fromRoad: boolean }>();

/** How far from a thing, in pixels, a pointer still takes hold of it. */
const REACH = { mouse: 12, finger: 22 };
const SLOP = 3;
const HANDLE_PIXELS = 30;

/** Handles thin out as the view draws back, so that they never hide the road. */
export const handlesInView = (road: CentreLine): number[] => handlesOf(road, HANDLE_PIXELS / viewport.scale);

function draw(from: Point, reach: number): Gesture {
  const road = roadIn(draft.value);
  const onward = !!road && !road.closed && distance(from, road.points.at(-1)!) < Math.max(reach, road.width);
  const fromRoad = onward || (!!road && gripAt(road, from).missedBy < road.width / 2);
  const points = [from];
  const cancel = (): void => {
    if (stroke.value?.points === points) stroke.value = undefined;
  };
  return {
    move(to) {
      if (distance(points.at(-1)!, to) < SLOP / viewport.scale) return;
      points.push(to);
      stroke.value = { points, fromRoad };
    },
    end: () => void drawStroke(points, onward).then(cancel),
    cancel,
  };
}

function drag(road: CentreLine, from: Point, reach: number): Gesture | undefined {
  const away = (i: number): number => distance(road.points[i]!, from);
  const handle = handlesInView(road).reduce((best, i) => (away(i) < away(best) ? i : best));
  const grip = away(handle) < reach ? { shape: road, index: handle, missedBy: 0 } : gripAt(road, from);
  chosen.value = grip.shape === road && grip.missedBy === 0 ? grip.index : undefined;
  if (grip.missedBy > road.width / 2) return undefined;
  const [x, y] = grip.shape.points[grip.index]!;
  return {
    move(to) {
      if (!previewRoad.value && distance(from, to) < SLOP / viewport.scale) return;
      previewRoad.value = dragged(grip.shape, grip.index, [x + to[0] - from[0], y + to[1] - from[1]]);
      chosen.value = grip.index;
    },
    end: () => previewRoad.value && reshape(previewRoad.value),
    cancel() {
      previewRoad.value = undefined;
      chosen.value = undefined;
    },
  };
}

function placeStart(road: CentreLine, from: Point, reach: number): Gesture | undefined {
  if (gripAt(road, from).missedBy > road.width / 2 + reach) return undefined;
  const move = (to: Point): void => {
    const { shape, index } = gripAt(road, to);
    previewRoad.value = startingAt(shape, index);
  };
  move(from);
  return {
    move,
    end: () => previewRoad.value && reshape(previewRoad.value),
    cancel() {
      previewRoad.value = undefined;
    },
  };
}

/** What the tool in hand does with a pointer. */
export function press(at: Point, pointerType: string): Gesture | undefined {
  const reach = (pointerType === 'mouse' ? REACH.mouse : REACH.finger) / viewport.scale;
  if (tool.value === 'pen') return draw(at, reach);
  const road = roadIn(draft.value);
  if (!road || tool.value === 'pieces') return undefined;
  return tool.value === 'start' ? placeStart(road, at, reach) : drag(road, at, reach);
}

export function removeChosen(): void {
  const road = roadIn(draft.value);
  if (road && chosen.value !== undefined) reshape(without(road, chosen.value));
}

const NUDGES: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Keys for the paper when it has the focus. */
export function pressKey(event: KeyboardEvent): void {
  const road = roadIn(draft.value);
  if (!road) return;
  const index = chosen.value;
  const at = road.points[index ?? -1];
  const nudge = NUDGES[event.key];
  if (event.key === ' ') {
    const handles = handlesInView(road);
    const back = handles.findLast((i) => i < (index ?? 0)) ?? handles.at(-1);
    chosen.value = event.shiftKey ? back : (handles.find((i) => i > (index ?? -1)) ?? 0);
  } else if (index === undefined || !at) return;
  else if (nudge) {
    reshape(dragged(road, index, [at[0] + nudge[0], at[1] + nudge[1]]));
    chosen.value = index;
  } else if (event.key === 'Enter') reshape(startingAt(road, index));
  else if (event.key === 'Delete' || event.key === 'Backspace') removeChosen();
  else return;
  event.preventDefault();
}

/** Undo and redo from anywhere on the page, except in a text box, which has its own. */
export function pressShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (!(event.ctrlKey || event.metaKey) || typing || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  undoOrRedo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}
