import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon';

interface FieldProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly error?: string | undefined;
  readonly value: string | number;
  /** Called on every key. */
  readonly onInput?: (text: string) => void;
  /** Called on Enter, or on leaving the field. Until then, what is being typed outlasts a change of `value`. */
  readonly onCommit?: (text: string) => void;
  readonly type?: 'text' | 'password' | 'number';
  readonly placeholder?: string;
  readonly autocomplete?: string;
  readonly autofocus?: boolean;
  readonly disabled?: boolean;
  readonly required?: boolean;
  readonly maxLength?: number;
  readonly min?: number;
  readonly max?: number;
}

/** A labelled text box. */
export function Field({ label, hideLabel, hint, error, value, onInput, onCommit, type, ...rest }: FieldProps): VNode {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const note = error ?? hint;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      <input
        autocomplete="off"
        {...rest}
        id={id}
        class="input"
        type={type as 'text'}
        value={draft ?? value}
        aria-invalid={error !== undefined}
        aria-describedby={note && `${id}-note`}
        onInput={({ currentTarget }) => (onCommit ? setDraft : onInput)?.(currentTarget.value)}
        onChange={({ currentTarget }) => onCommit?.(currentTarget.value)}
        onBlur={() => setDraft(undefined)}
      />
      {note && (
        <p id={`${id}-note`} class={error ? 'field-error' : 'muted'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): VNode {
  const id = useId();
  return (
    <label class="switch">
      <input
        class="cover"
        type="checkbox"
        checked={checked}
        disabled={disabled}
        aria-label={label}
        aria-describedby={hint && id}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class="grow">
        {label}
        {hint && (
          <small id={id} class="muted">
            {hint}
          </small>
        )}
      </span>
    </label>
  );
}

interface FoldProps {
  readonly title: string;
  readonly icon?: IconName;
  /** What is inside, in a few words. */
  readonly summary?: string;
  readonly children: ComponentChildren;
}

/** Settings that most people leave alone, folded away. */
export function Fold({ title, icon, summary, children }: FoldProps): VNode {
  return (
    <details class="fold">
      <summary>
        {icon && <Icon name={icon} />}
        {title}
        <span class="muted">{summary}</span>
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
