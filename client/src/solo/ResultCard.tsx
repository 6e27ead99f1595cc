import './practice.css';
import { soloText as t } from '@hairpin/shared/text/en/study/solo';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from '../ui/Icon';

interface ResultCardProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  /** What to do next, the likeliest first. */
  readonly children: ComponentChildren;
}

/** The card that ends a lesson or a time trial. */
export function ResultCard({ icon, title, text, children }: ResultCardProps): VNode {
  const card = useRef<HTMLElement>(null);
  // The pad that had the focus has gone.
  useEffect(() => card.current!.focus(), []);
  return (
    <section class="finish race-panel empty-state" aria-label={t('result')} tabIndex={-1} ref={card}>
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">{children}</div>
    </section>
  );
}
