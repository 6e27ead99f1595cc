import type { Refusal } from '@hairpin/shared/refusal';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import type { IconName } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { asksPassword, PasswordForm } from '../../ui/PasswordForm';

interface RefusalPageProps {
  readonly session: Session;
  readonly refusal: Refusal;
}

interface Advice {
  readonly icon: IconName;
  readonly title: string;
  /** The server's own reason is shown where there is none. */
  readonly text?: string;
  /** The words on a button that asks again. */
  readonly again?: string;
}

const TV_RETRY_MS = 5000;

const ADVICE: Readonly<Record<string, Advice>> = {
  'not-found': {
    icon: 'search',
    title: 'No room at this link',
    text: 'The link may be cut short, or the host may have replaced it. Ask for a new one, or open a room of your own.',
  },
  deleted: { icon: 'flag', title: 'This room is closed', text: 'The host deleted it. You can open one of your own.' },
  removed: {
    icon: 'leave',
    title: 'The host removed you',
    text: 'You can open a room of your own from the home page.',
  },
  locked: { icon: 'lock', title: 'This room is locked', text: 'Ask the host to unlock it.', again: 'Try again' },
  full: { icon: 'people', title: 'This room is full', text: 'Wait for someone to leave.', again: 'Try again' },
  'no-spectators': {
    icon: 'eye',
    title: 'No spectators just now',
    text: 'Ask the host for a seat, or to let spectators in.',
    again: 'Try again',
  },
  'bad-pass': {
    icon: 'phone',
    title: 'This seat link no longer works',
    text: 'It works only once, and not for long. Make another on the old device, or go in and ask the host for your seat.',
    again: 'Go in anyway',
  },
  offline: {
    icon: 'warning',
    title: 'The server is out of reach',
    text: 'Check your connection. This page keeps trying, and lets you in as soon as it can.',
  },
};

/** Why a link did not open, or a room closed, and what to do about it. */
export function RefusalPage({ session, refusal, tv }: RefusalPageProps & { readonly tv: boolean }): VNode {
  // Nobody is at a TV to ask again.
  useEffect(() => {
    const timer = tv && ADVICE[refusal.code]?.again ? setTimeout(() => session.open(), TV_RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);
  if (asksPassword(refusal)) {
    const enter = (password: string): void => {
      session.credentials.password = password;
      session.open();
    };
    return (
      <Page title="Password">
        <PasswordForm refusal={refusal} onEnter={enter} />
      </Page>
    );
  }
  const advice = ADVICE[refusal.code] ?? { icon: 'warning', title: 'The room did not open', again: 'Try again' };
  const again = (): void => {
    if (refusal.code === 'bad-pass') session.credentials.pass = undefined;
    session.open();
  };
  return (
    <Page title={advice.title}>
      <EmptyState page icon={advice.icon} title={advice.title} text={advice.text ?? refusal.reason}>
        {advice.again && (
          <Button kind="primary" onClick={again}>
            {advice.again}
          </Button>
        )}
        <LinkButton href=".">Go to the home page</LinkButton>
      </EmptyState>
    </Page>
  );
}
