import { useMemo, useState } from 'preact/hooks';
import type { CameraMode } from '../../board/scene/props';
import type { Turn } from './useTurn';

/** `mine` follows this device's car while it has one in the race, then the action, and shows the whole track at the end. */
export type View = 'mine' | 'action' | 'track' | 'free' | number;

export interface Camera {
  readonly view: View;
  readonly mode: CameraMode;
  set(view: View): void;
}

export function useCamera({ car }: Turn, over: boolean, first: View = 'mine'): Camera {
  const [view, set] = useState(first);
  const target = view === 'mine' ? (car ?? (over ? 'track' : 'action')) : view;
  const mode = useMemo(() => (typeof target === 'number' ? { car: target } : target), [target]);
  return { view, mode, set };
}
