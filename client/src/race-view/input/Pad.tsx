import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyCap, useHotkeys } from '../../ui/hooks/useHotkeys';
import type { PadKey } from '../model/presenter';
import type { DriverInput } from './useDriverInput';
import './pad.css';

interface PadProps {
  readonly name: string;
  /** The kind of prompt, which decides the layout. */
  readonly kind: string;
  readonly keys: readonly PadKey[];
  readonly enabled: boolean;
  readonly input: DriverInput;
}

/** One real button for each choice. */
export function Pad({ name, kind, keys, enabled, input }: PadProps): VNode {
  const group = useRef<HTMLFieldSetElement>(null);
  const pointer = useRef('mouse');
  const usingKeyboard = useRef(false);
  const clicked = useRef('');
  const playable = enabled && input.decision?.mine ? keys.filter(({ open }) => open) : [];

  useHotkeys(
    Object.fromEntries(playable.flatMap(({ id, codes }) => codes.map((code) => [code, () => input.press(id, 'key')]))),
  );

  // A button loses the focus when it is disabled. Someone who plays by Tab and Enter gets it back with their move.
  useLayoutEffect(() => {
    const { activeElement } = document;
    if (!usingKeyboard.current || playable.length === 0) return;
    if (activeElement !== document.body && !activeElement?.matches(':disabled')) return;
    const { id } = playable.find(({ usual }) => usual) ?? playable[0]!;
    group.current!.querySelector<HTMLElement>(`[data-choice="${id}"]`)!.focus();
  }, [input.decision]);

  const button = ({ id, label, picture, open, codes: [code], tone, tier }: PadKey): VNode => (
    <button
      type="button"
      key={id}
      class="pad-key"
      data-choice={id}
      data-tone={tone}
      data-hint={input.hint === id || undefined}
      aria-description={input.hint === id ? t('pad.suggested') : undefined}
      data-tier={tier}
      data-pointed={(enabled && input.pointed === id) || undefined}
      aria-keyshortcuts={code && keyCap(code)}
      disabled={!enabled || !open}
      onPointerDown={(event) => {
        pointer.current = event.pointerType;
      }}
      onPointerMove={(event) => enabled && open && event.pointerType !== 'touch' && input.point(id)}
      onPointerLeave={(event) => event.pointerType !== 'touch' && input.point(undefined)}
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && input.point(id)}
      onClick={(event) => {
        // The first half of a double click can put another question's button under the second.
        if (event.detail > 1 && pointer.current !== 'touch' && clicked.current !== id) return;
        clicked.current = id;
        // A click with no count comes from the keyboard or a screen reader.
        usingKeyboard.current = event.detail === 0;
        input.press(id, usingKeyboard.current ? 'key' : pointer.current);
      }}
    >
      <span class="visually-hidden">{label}</span>
      <span class="pad-picture" aria-hidden="true">
        {picture}
        {code && input.mode !== 'watch' && <kbd>{keyCap(code)}</kbd>}
      </span>
    </button>
  );

  const main = keys.filter(({ aside }) => !aside);
  const asides = enabled && input.mode === 'move' ? keys.filter(({ aside }) => aside) : [];
  return (
    <fieldset class="pad" aria-label={name} ref={group}>
      <div class="pad-keys" data-kind={kind} style={{ '--keys': main.length }}>
        {main.map(button)}
      </div>
      {asides.length > 0 && <div class="pad-asides">{asides.map(button)}</div>}
    </fieldset>
  );
}
