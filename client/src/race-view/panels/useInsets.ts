import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Insets } from '../../board/scene/props';

/** How far in from the table's sides an element lies. The layout leaves one where no panel covers the board. */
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
