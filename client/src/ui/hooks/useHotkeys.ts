import { useLayoutEffect } from 'preact/hooks';

/** Runs an action for a `KeyboardEvent.code`, unless the person is typing or has a dialog open. */
export function useHotkeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.code];
      if (!action || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest('input, textarea, select') || document.querySelector('dialog[open]'))
        return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}

const SIGNS: Readonly<Record<string, string>> = { Minus: '-', Equal: '=', BracketLeft: '[' };

/** What is printed on the key. */
export const keyCap = (code: string): string => SIGNS[code] ?? code.replace(/^(Key|Digit)/, '');

/** The keys for the item at this index in a row: 1 to 9, then along the top of the keyboard. */
export function numberKeys(index: number): string[] {
  if (index < 10) return [`Digit${(index + 1) % 10}`, `Numpad${(index + 1) % 10}`];
  return Object.keys(SIGNS).slice(index - 10, index - 9);
}

/** The keys for a direction, each part from -1 to 1: the block from Q to C, and the number pad. */
export const compassKeys = (x: number, y: number): string[] => [
  `Key${'QWEASDZXC'[(y + 1) * 3 + x + 1]}`,
  `Numpad${5 - 3 * y + x}`,
];
