import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import { lineOf } from '@hairpin/shared/track/compile/polyline';
import { LAP_RANGE, MAX_NAME, MAX_WIDTH, MIN_WIDTH } from '@hairpin/shared/track/format/limits';
import { scaled } from '@hairpin/shared/workshop/drawing/edits';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Field } from '../../../ui/Field';
import { draft, previewRoad, rename, setWidth, viewport } from '../state/editor-state';
import { resize } from '../state/open-track';
import { boxOfShape } from '../state/viewport';
import { roadIn } from '../storage/draft';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly onTry: (value: number) => void;
  readonly onSet: (value: number) => void | Promise<void>;
}

/** Shows each value as it is passed, and sets only the last, so that a slide is one step to undo. */
function Slider({ label, value, onTry, onSet, ...range }: SliderProps): VNode {
  const id = useId();
  const [held, setHeld] = useState<number>();
  const letGo = (): void => {
    setHeld(undefined);
    previewRoad.value = undefined;
  };
  return (
    <div class="editor-slider">
      <label for={id} class="field-label">
        {label}
      </label>
      <span class="muted">{t('squares', { squares: held ?? value })}</span>
      <input
        id={id}
        type="range"
        {...range}
        value={held ?? value}
        onInput={({ currentTarget }) => {
          setHeld(currentTarget.valueAsNumber);
          onTry(currentTarget.valueAsNumber);
        }}
        onChange={async ({ currentTarget }) => {
          await onSet(currentTarget.valueAsNumber);
          letGo();
        }}
        // A slide that ends where it began is no change.
        onPointerUp={({ currentTarget }) => Math.abs(currentTarget.valueAsNumber - value) <= range.step / 2 && letGo()}
      />
    </div>
  );
}

/** Most laps are far shorter than the limit, so the slider reaches it only by stages. */
const USUAL_LONGEST = 800;

export function Settings(): VNode {
  const { name, width, shape } = draft.value;
  const road = roadIn(draft.value);
  const length = road ? Math.round(lineOf(road).length) : 0;
  return (
    <>
      <Field label={t('name')} value={name} maxLength={MAX_NAME} onCommit={rename} />
      {shape?.kind !== 'map' && (
        <Slider
          label={t('width')}
          value={width}
          min={MIN_WIDTH}
          max={MAX_WIDTH}
          step={0.5}
          onTry={(tried) => {
            previewRoad.value = road && { ...road, width: tried };
          }}
          onSet={setWidth}
        />
      )}
      {road && length > 0 && (
        <Slider
          label={road.closed ? t('lapSize') : t('roadLength')}
          value={length}
          min={LAP_RANGE.least}
          max={Math.min(LAP_RANGE.most, Math.max(USUAL_LONGEST, Math.ceil(length / 200 + 1) * 200))}
          step={10}
          onTry={(tried) => {
            previewRoad.value = scaled(road, tried / length);
            viewport.reveal(boxOfShape(previewRoad.value));
          }}
          onSet={resize}
        />
      )}
    </>
  );
}
