import './chat.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Reaction, Session } from '../../net/session';
import { isHeard } from './mute';

const SHOWN_MS = 2500;
const LANES = 5;

/** Reactions float up the side of whichever screen is showing. */
export function Reactions({ session }: { readonly session: Session }): VNode {
  const [shown, setShown] = useState<readonly Reaction[]>([]);
  useEffect(
    () =>
      session.reactions.subscribe((reactions) => {
        const reaction = reactions.at(-1);
        if (!reaction || !isHeard(reaction)) return;
        setShown((others) => [...others, reaction].slice(-LANES));
        setTimeout(() => setShown((all) => all.filter((other) => other !== reaction)), SHOWN_MS);
      }),
    [session],
  );
  return (
    <div class="reactions" aria-live="polite">
      {shown.map(({ id, name, text }) => (
        <p key={id} class="reaction" style={{ '--lane': id % LANES }}>
          {text}
          <bdi class="tag">{name}</bdi>
        </p>
      ))}
    </div>
  );
}
