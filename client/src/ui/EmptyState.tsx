import { uiText as t } from '@hairpin/shared/text/en/ui';
import type { ComponentChildren, VNode } from 'preact';
import { classes } from './classes';
import { Icon, type IconName } from './Icon';

interface EmptyStateProps {
  readonly icon: IconName;
  readonly title: string;
  /** What happened, and what to do next. */
  readonly text: string;
  /** Whether this is all there is on the page. */
  readonly page?: boolean;
  /** The buttons that do it. */
  readonly children?: ComponentChildren;
}

export function EmptyState({ icon, title, text, page, children }: EmptyStateProps): VNode {
  const Heading = page ? 'h1' : 'h3';
  return (
    <div class={classes('empty-state', page && 'card')}>
      <Icon name={icon} />
      <Heading>{title}</Heading>
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function Loading({ text = t('loading') }: { readonly text?: string }): VNode {
  return (
    <p class="loading" role="status">
      {text}
    </p>
  );
}
