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

export function Button(props: Look & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look>): VNode {
  const { kind, big, icon, label, children, ...rest } = props;
  return (
    <button type="button" aria-label={label} title={label} {...rest} class={classOf(props)}>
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
