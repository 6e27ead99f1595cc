import { useMemo, useState } from 'preact/hooks';
import type { CameraMode } from '../../board/scene/props';
import type { DriverInput } from './useDriverInput';

/** `mine` follows this device's car while it has one in the race, then the action, and shows the whole track at the end. */
export type CameraChoice = 'mine' | 'action' | 'track' | 'free' | number;

export interface CameraControl {
  readonly view: CameraChoice;
  readonly mode: CameraMode;
  set(view: CameraChoice): void;
}

export function useCamera({ car }: DriverInput, over: boolean, first: CameraChoice = 'mine'): CameraControl {
  const [view, set] = useState(first);
  const target = view === 'mine' ? (car ?? (over ? 'track' : 'action')) : view;
  const mode = useMemo(() => (typeof target === 'number' ? { car: target } : target), [target]);
  return { view, mode, set };
}
