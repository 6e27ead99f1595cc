import type { Point } from '@hairpin/shared/geometry/point';
import { boxRound, middleOf, pathOf } from '@hairpin/shared/workshop/drawing/marks';
import { lay, PIECES, type Piece } from '@hairpin/shared/workshop/drawing/pieces';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import { Segmented } from '../../../ui/Segmented';
import { removeChosen } from '../canvas/pointer-tools';
import {
  addPieces,
  chosen,
  draft,
  flip,
  history,
  openLoop,
  openRoad,
  type Tool,
  tool,
  travel,
} from '../state/editor-state';
import { roadIn } from '../storage/draft';

/** The piece whose button the mouse is over. */
export const pointedAt = signal<Piece>();

const nameOf = (piece: Piece): string =>
  'run' in piece ? 'Straight' : `${piece.turn < 0 ? 'Left' : 'Right'} ${Math.abs(piece.turn) * 45}°`;

function PieceButton({ piece }: { readonly piece: Piece }): VNode {
  const points: Point[] = [[0, 0], ...lay({ at: [0, 0], heading: 6 }, piece).points];
  const [x, y] = middleOf(boxRound(points));
  const point = (at: Piece | undefined) => (event: PointerEvent) => {
    if (event.pointerType === 'mouse') pointedAt.value = at;
  };
  useEffect(
    () => () => {
      pointedAt.value = undefined;
    },
    [],
  );
  return (
    <Button
      class="editor-piece"
      onClick={() => addPieces([piece])}
      onPointerEnter={point(piece)}
      onPointerLeave={point(undefined)}
    >
      <svg viewBox={`${x - 5.5} ${y - 5.5} 11 11`} aria-hidden="true" fill="none">
        <path d={pathOf(points, false)} stroke="currentColor" stroke-width="3.6" />
        <path d={pathOf(points, false)} stroke="var(--highlight)" stroke-width="0.5" stroke-dasharray="1 0.8" />
      </svg>
      {nameOf(piece)}
    </Button>
  );
}

function hintFor(inHand: Tool): string {
  const road = roadIn(draft.value);
  if (draft.value.shape?.kind === 'map' && inHand !== 'pen') return 'A text map is raced as it is.';
  if (inHand === 'adjust') return 'Drag the road to bend it, or the paper to look around.';
  if (inHand === 'pieces') return 'A circuit has no end to add to. Open it to lay more pieces.';
  if (inHand === 'start' && road && !road.closed) return 'Tap the new start. The road before it is cut off.';
  if (inHand === 'start') return 'Tap the road where the race should start.';
  if (road && !road.closed) return 'Carry on from the end, or draw elsewhere to start again.';
  if (road) return 'Draw from road to road to change a stretch, or elsewhere to start again.';
  return draft.value.shape
    ? 'Drawing starts again. This map stays in My tracks.'
    : 'Rough is fine: the road smooths itself.';
}

function TrayButton(): VNode | null {
  if (chosen.value !== undefined) return <Button icon="trash" label="Remove this point" onClick={removeChosen} />;
  if (tool.value === 'pen' || !roadIn(draft.value)) return null;
  if (tool.value === 'pieces') return <Button onClick={openLoop}>Open the loop</Button>;
  return (
    <Button icon="swap" label="Flip the direction" onClick={flip}>
      Flip
    </Button>
  );
}

/** The row that changes with the tool in hand. */
function Tray(): VNode {
  if (tool.value === 'pieces' && (openRoad.value || !draft.value.shape)) {
    return (
      <fieldset class="editor-tray" aria-label="Add a piece">
        {PIECES.map((piece) => (
          <PieceButton key={nameOf(piece)} piece={piece} />
        ))}
      </fieldset>
    );
  }
  return (
    <div class="editor-tray">
      <p class="muted grow">{hintFor(tool.value)}</p>
      <TrayButton />
    </div>
  );
}

export function Tools(): VNode {
  const disabled = !roadIn(draft.value);
  return (
    <section class="editor-tools" aria-label="Tools">
      <Segmented<Tool>
        label="Tool"
        hideLabel
        value={tool.value}
        onChange={(next) => {
          tool.value = next;
          chosen.value = undefined;
        }}
        options={[
          { value: 'pen', label: 'Pen', icon: 'pen' },
          { value: 'pieces', label: 'Pieces', icon: 'curve' },
          { value: 'adjust', label: 'Adjust', icon: 'move', disabled: !draft.value.shape },
          { value: 'start', label: 'Start', icon: 'flag', disabled },
        ]}
      />
      <Tray />
    </section>
  );
}

export const UndoRedo = (): VNode => (
  <div class="editor-history">
    <Button icon="undo" label="Undo" disabled={!history.canUndo} onClick={() => travel('undo')} />
    <Button icon="redo" label="Redo" disabled={!history.canRedo} onClick={() => travel('redo')} />
  </div>
);
