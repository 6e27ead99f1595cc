import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './Icon';

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly icon?: IconName;
  readonly disabled?: boolean;
}

interface OneOf<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of a few short choices, as radio buttons. */
export function Segmented<T extends string | number>(
  props: OneOf<T> & { readonly hideLabel?: boolean; readonly disabled?: boolean },
): VNode {
  const name = useId();
  return (
    <fieldset disabled={props.disabled}>
      <legend class={props.hideLabel ? 'visually-hidden' : 'field-label'}>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label, icon, disabled }) => (
          <label key={value} class="segment">
            <input
              class="cover"
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            {icon && <Icon name={icon} />}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row of tabs above `children`, which is the chosen tab's panel. */
export function Tabs<T extends string>(props: OneOf<T> & { readonly children: ComponentChildren }): VNode {
  const { label, options, value, onChange, children } = props;
  const id = useId();
  const step = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.stopPropagation();
    const next = options.at((options.findIndex((option) => option.value === value) + by) % options.length)!;
    onChange(next.value);
    document.getElementById(id + next.value)?.focus();
  };
  return (
    <>
      <div class="segments" role="tablist" aria-label={label} onKeyDown={step}>
        {options.map((option) => (
          <button
            key={option.value}
            id={id + option.value}
            class="segment"
            type="button"
            role="tab"
            aria-selected={option.value === value}
            tabIndex={option.value === value ? 0 : -1}
            onClick={() => onChange(option.value)}
          >
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={id + value}>
        {children}
      </div>
    </>
  );
}
