import { distance, type Point } from '@hairpin/shared/geometry/point';
import { between, clamp } from './scene/motion';

/** A pointer that strays this many pixels is dragging. */
const DRAG_THRESHOLD = 8;

/** Points are CSS pixels from the corner of the canvas. */
export interface GestureHandlers {
  hover(at: Point | undefined): void;
  press(at: Point): void;
  tap(pointerType: string): void;
  panZoom(drag: Point, about: Point, zoom: number): void;
}

/** Tells taps from pans and pinches. Once a gesture has moved the board or had two fingers, it is never a tap. */
export function watchGestures(element: HTMLElement, handlers: GestureHandlers, signal: AbortSignal): void {
  const down = new Map<number, Point>();
  let dragging = false;
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    dragging = down.size > 1;
    handlers.press(pointOf(event));
  });

  on('pointermove', (event) => {
    const at = pointOf(event);
    const was = down.get(event.pointerId);
    if (!was) {
      if (event.pointerType === 'mouse') handlers.hover(at);
      return;
    }
    dragging ||= distance(was, at) > DRAG_THRESHOLD;
    if (!dragging) return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    const zoom = other ? Math.max(1, distance(at, other)) / Math.max(1, distance(was, other)) : 1;
    down.set(event.pointerId, at);
    handlers.panZoom([(at[0] - was[0]) * share, (at[1] - was[1]) * share], between(at, other ?? at, 0.5), zoom);
  });

  on('pointerup', (event) => {
    if (down.delete(event.pointerId) && !dragging) handlers.tap(event.pointerType);
  });

  on('pointercancel', (event) => down.delete(event.pointerId));

  on('pointerleave', (event) => {
    if (event.pointerType === 'mouse') handlers.hover(undefined);
  });

  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a trackpad arrives as a fine wheel with the control key held.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    handlers.panZoom([0, 0], pointOf(event), Math.exp(clamp(-pixels, -150, 150) / 600));
  });
}
