import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/useHotkeys';
import type { Turn } from './useTurn';

/** The switches above the choices. None of them plays a move. */
export function Tools({ turn, canDare }: { readonly turn: Turn; readonly canDare: boolean }): VNode {
  const planner = turn.mode === 'move' ? undefined : turn.planner;
  const undo = planner?.moves.length ? () => planner.cut(planner.moves.length - 1) : undefined;
  useHotkeys({ KeyP: turn.planner?.toggle, KeyT: canDare ? turn.dare : undefined, Backspace: undo });
  return (
    <>
      {planner && (
        <Button aria-pressed={planner.on} aria-keyshortcuts="P" onClick={planner.toggle}>
          Plan ahead
        </Button>
      )}
      {planner?.on && planner.nextCar && (
        <Button icon="swap" label="Plan for the next player" onClick={planner.nextCar} />
      )}
      {undo && (
        <Button
          icon="undo"
          label="Undo the last planned move"
          aria-keyshortcuts="Backspace"
          disabled={turn.locked}
          onClick={undo}
        />
      )}
      {planner && planner.moves.length > 1 && (
        <Button icon="trash" label="Clear the plan" disabled={turn.locked} onClick={() => planner.cut(0)} />
      )}
      {canDare && (
        <Button aria-pressed={turn.padOptions.testTurns} aria-keyshortcuts="T" onClick={turn.dare}>
          Test turns
        </Button>
      )}
    </>
  );
}
