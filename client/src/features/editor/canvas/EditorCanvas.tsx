import type { Point } from '@hairpin/shared/geometry/point';
import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import { computed, effect } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchGestures } from '../../../board/gestures';
import { isDark } from '../../../browser/theme';
import { Button } from '../../../ui/Button';
import type { Viewport } from '../state/viewport';
import { type CanvasContents, paint } from './paint';

/** What one pointer does from when it goes down. Places are in squares. */
export interface Gesture {
  move(to: Point): void;
  end(): void;
  cancel(): void;
}

interface EditorCanvasProps {
  readonly viewport: Viewport;
  readonly label: string;
  /** Read inside an effect: the paper is painted again when any signal that it reads changes. */
  readonly drawing: () => CanvasContents;
  /** Frames the track. It is also called when the paper first has a size. */
  readonly onFit: () => void;
  /** With no gesture, the pointer moves the paper. */
  readonly onPress?: (at: Point, pointerType: string) => Gesture | undefined;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children?: ComponentChildren;
}

function watchPointers(canvas: HTMLCanvasElement, { viewport, onPress }: EditorCanvasProps, signal: AbortSignal): void {
  let gesture: Gesture | undefined;
  const placeOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return viewport.toPaper([clientX - left, clientY - top]);
  };
  const stop = (how: 'end' | 'cancel'): void => {
    gesture?.[how]();
    gesture = undefined;
  };
  const press = (event: PointerEvent): void => {
    // A second finger turns a stroke into a pinch.
    stop('cancel');
    if (event.isPrimary && event.button === 0 && !event.shiftKey)
      gesture = onPress?.(placeOf(event), event.pointerType);
  };
  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', (event) => gesture?.move(placeOf(event)), { signal });
  canvas.addEventListener('pointerup', () => stop('end'), { signal });
  canvas.addEventListener('pointercancel', () => stop('cancel'), { signal });
  const ignore = (): void => {};
  const handle = (drag: Point, about: Point, zoom: number): void => {
    if (!gesture) viewport.handle(drag, about, zoom);
  };
  watchGestures(canvas, { hover: ignore, press: ignore, tap: ignore, panZoom: handle }, signal);
}

/** Graph paper that pans and zooms. It paints at most once a frame, and not at all while nothing changes. */
export function EditorCanvas(props: EditorCanvasProps): VNode {
  const { viewport, label, drawing, onFit, onKeyDown, children } = props;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    const measure = (): void => {
      viewport.size.value = [canvas.clientWidth, canvas.clientHeight];
    };
    measure();
    onFit();
    const sizes = new ResizeObserver(measure);
    sizes.observe(canvas);
    const listening = new AbortController();
    watchPointers(canvas, props, listening.signal);
    const latest = computed(() => ({ box: viewport.box, dark: isDark.value, drawing: drawing() }));
    const stopPainting = effect(() => {
      const now = latest.value;
      const frame = requestAnimationFrame(() => paint(canvas, viewport, now.dark, now.drawing));
      return () => cancelAnimationFrame(frame);
    });
    return () => {
      sizes.disconnect();
      listening.abort();
      stopPainting();
    };
  }, [viewport]);
  return (
    <div class="editor-paper">
      <canvas ref={element} role="img" aria-label={label} tabIndex={onKeyDown && 0} onKeyDown={onKeyDown} />
      {children}
      <div class="editor-zoom">
        <Button icon="plus" label={t('zoomIn')} onClick={() => viewport.zoom(1.4)} />
        <Button icon="minus" label={t('zoomOut')} onClick={() => viewport.zoom(1 / 1.4)} />
        <Button icon="fit" label={t('showWhole')} onClick={onFit} />
      </div>
    </div>
  );
}
