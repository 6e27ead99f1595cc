import type { ComponentChildren, VNode } from 'preact';

interface PanelProps {
  /** Its place in the layout: see lobby.css. */
  readonly name: string;
  readonly title: string;
  /** A few words beside the title. */
  readonly note?: string | undefined;
  readonly children: ComponentChildren;
}

export function Panel({ name, title, note, children }: PanelProps): VNode {
  return (
    <section class={`card stack lobby-${name}`}>
      <div class="panel-title">
        <h2>{title}</h2>
        {note && <span class="muted">{note}</span>}
      </div>
      {children}
    </section>
  );
}
