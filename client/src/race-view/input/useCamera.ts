import { useMemo, useState } from 'preact/hooks';
import type { CameraMode } from '../../board/scene/props';
import type { CameraChoice } from '../model/props';
import type { DriverInput } from './useDriverInput';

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
