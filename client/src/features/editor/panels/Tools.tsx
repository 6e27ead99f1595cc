import type { Point } from '@hairpin/shared/geometry/point';
import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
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
  undoOrRedo,
} from '../state/editor-state';
import { roadIn } from '../storage/draft';

/** The piece whose button the mouse is over. */
export const pointedAt = signal<Piece>();

const nameOf = (piece: Piece): string =>
  'run' in piece
    ? t('piece.straight')
    : t(piece.turn < 0 ? 'piece.left' : 'piece.right', { degrees: Math.abs(piece.turn) * 45 });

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
  if (draft.value.shape?.kind === 'map' && inHand !== 'pen') return t('hint.map');
  if (inHand === 'adjust') return t('hint.adjust');
  if (inHand === 'pieces') return t('hint.pieces');
  if (inHand === 'start' && road && !road.closed) return t('hint.sprintStart');
  if (inHand === 'start') return t('hint.start');
  if (road && !road.closed) return t('hint.openRoad');
  if (road) return t('hint.circuit');
  return draft.value.shape ? t('hint.overMap') : t('hint.blank');
}

function TrayButton(): VNode | null {
  if (chosen.value !== undefined) return <Button icon="trash" label={t('removePoint')} onClick={removeChosen} />;
  if (tool.value === 'pen' || !roadIn(draft.value)) return null;
  if (tool.value === 'pieces') return <Button onClick={openLoop}>{t('openLoop')}</Button>;
  return (
    <Button icon="swap" label={t('flipDirection')} onClick={flip}>
      {t('flip')}
    </Button>
  );
}

/** The row that changes with the tool in hand. */
function Tray(): VNode {
  if (tool.value === 'pieces' && (openRoad.value || !draft.value.shape)) {
    return (
      <fieldset class="editor-tray" aria-label={t('addPiece')}>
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
    <section class="editor-tools" aria-label={t('tools')}>
      <Segmented<Tool>
        label={t('tool')}
        hideLabel
        value={tool.value}
        onChange={(next) => {
          tool.value = next;
          chosen.value = undefined;
        }}
        options={[
          { value: 'pen', label: t('tool.pen'), icon: 'pen' },
          { value: 'pieces', label: t('tool.pieces'), icon: 'curve' },
          { value: 'adjust', label: t('tool.adjust'), icon: 'move', disabled: !draft.value.shape },
          { value: 'start', label: t('tool.start'), icon: 'flag', disabled },
        ]}
      />
      <Tray />
    </section>
  );
}

export const UndoRedo = (): VNode => (
  <div class="editor-history">
    <Button icon="undo" label={t('undo')} disabled={!history.canUndo} onClick={() => undoOrRedo('undo')} />
    <Button icon="redo" label={t('redo')} disabled={!history.canRedo} onClick={() => undoOrRedo('redo')} />
  </div>
);
