import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import { classes } from './classes';
import { Icon, type IconName } from './Icon';

interface Look {
  /** `primary` is the one thing to do next. `quiet` has no edge. */
  readonly kind?: 'plain' | 'primary' | 'bright' | 'quiet' | 'danger';
  readonly big?: boolean;
  readonly icon?: IconName;
  /** The name of a button that shows only its icon, or a fuller name than its text. */
  readonly label?: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

const classOf = ({ kind, big, children, class: extra }: Look): string =>
  classes('button', kind, big && 'big', children === undefined && 'icon-only', extra);

interface ButtonProps extends Look, Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look> {
  /** Ignores the second half of a double click, which would repeat the action or land on whatever took its place. */
  readonly once?: boolean;
}

export function Button(props: ButtonProps): VNode {
  const { kind, big, icon, label, children, once, onClick, ...rest } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classOf(props)}
      onClick={(event) => !(once && event.detail > 1) && onClick?.(event)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. `href` is relative to the site's root, and the home page is `.`. */
export function LinkButton(props: Look & { readonly href: string; readonly target?: '_blank' }): VNode {
  const { href, target, icon, label, children } = props;
  return (
    <a href={href} target={target} aria-label={label} title={label} class={classOf(props)}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
