import type { ComponentChildren, VNode } from 'preact';

interface EntryProps {
  /** Such as "Turn 3". */
  readonly when: string;
  readonly colour: string;
  /** Whether it is what the board shows. */
  readonly current: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A line of a review, which puts its moment on the board. */
export const Entry = ({ when, colour, current, onClick, children }: EntryProps): VNode => (
  <li>
    <button type="button" class="entry" style={{ '--mark': colour }} aria-current={current} onClick={onClick}>
      <b>{when}</b> <span>{children}</span>
    </button>
  </li>
);
