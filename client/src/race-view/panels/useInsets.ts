import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Insets } from '../../board/scene/props';

/** Measures how far the panels reach over the board. The ref goes on the element that fills the space between them. */
export function useInsets(): [Insets, RefObject<HTMLDivElement | null>] {
  const opening = useRef<HTMLDivElement>(null);
  const [insets, setInsets] = useState<Insets>({});
  useLayoutEffect(() => {
    const element = opening.current!;
    const observer = new ResizeObserver(() => {
      const inner = element.getBoundingClientRect();
      const outer = element.closest('.race')!.getBoundingClientRect();
      setInsets({
        top: inner.top - outer.top,
        right: outer.right - inner.right,
        bottom: outer.bottom - inner.bottom,
        left: inner.left - outer.left,
      });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [insets, opening];
}
