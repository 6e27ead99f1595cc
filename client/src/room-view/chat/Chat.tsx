import './chat.css';
import { CHAT_LENGTH, REACTIONS } from '@hairpin/shared/protocol/room';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOf } from '../../board/scene/colours';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { chatMuted, isHeard } from './mute';

const NEAR_END_PX = 40;

function Messages({ session }: { readonly session: Session }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const messages = session.chat.value.filter(isHeard);
  useLayoutEffect(() => {
    if (following.current) box.current!.scrollTop = box.current!.scrollHeight;
  }, [messages.at(-1)]);
  const seatColourOf = (person: string): string | undefined => {
    const seat = session.room.value?.seats.find(({ owner }) => owner === person);
    return seat && colourOf(seat.colour);
  };
  return (
    <div
      ref={box}
      class="chat-lines"
      role="log"
      aria-label={t('chat')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {messages.length === 0 && <p class="muted">{chatMuted.value ? t('muted') : t('noChat')}</p>}
      {messages.map(({ n, person, name, text }) => (
        <p key={n}>
          <bdi class="chat-name" style={{ '--paint': seatColourOf(person) }}>
            {name}
          </bdi>{' '}
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

/** Messages, reactions and a box to type in. It fills its parent's height. */
export function Chat({ session }: { readonly session: Session }): VNode {
  const { chatDraft } = session;
  const mayTalk =
    session.room.value?.settings.spectatorChat || session.isHost.value || session.mySeats.value.length > 0;
  const say = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = chatDraft.value;
    if (!text.trim()) return;
    chatDraft.value = '';
    if (!(await session.act({ type: 'chat', text }))) chatDraft.value ||= text;
  };
  return (
    <div class="chat">
      <Messages session={session} />
      <div class="chat-reactions">
        {REACTIONS.map((reaction) => (
          <Button
            key={reaction}
            kind="quiet"
            label={t('react', { reaction })}
            disabled={!mayTalk}
            onClick={() => session.act({ type: 'react', reaction })}
          >
            {reaction}
          </Button>
        ))}
      </div>
      <form class="chat-form" onSubmit={say}>
        <Button
          kind="quiet"
          icon="hush"
          label={t('mute')}
          aria-pressed={chatMuted.value}
          onClick={() => {
            chatMuted.value = !chatMuted.value;
          }}
        />
        <input
          class="input"
          aria-label={t('message')}
          placeholder={mayTalk ? t('say') : t('chatOff')}
          autocomplete="off"
          enterKeyHint="send"
          maxLength={CHAT_LENGTH}
          disabled={!mayTalk}
          value={chatDraft.value}
          onInput={({ currentTarget }) => {
            chatDraft.value = currentTarget.value;
          }}
        />
        <Button type="submit" icon="send" label={t('send')} disabled={!mayTalk} />
      </form>
    </div>
  );
}
