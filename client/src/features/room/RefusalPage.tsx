import type { Refusal } from '@hairpin/shared/refusal';
import { appText as t } from '@hairpin/shared/text/en/room/app';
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
  readonly tv: boolean;
}

const TV_RETRY_MS = 5000;

/** The refusals that have advice of their own. Any other shows the server's reason. */
const ADVICE = {
  'not-found': { icon: 'search', retry: false },
  deleted: { icon: 'flag', retry: false },
  removed: { icon: 'leave', retry: false },
  locked: { icon: 'lock', retry: true },
  full: { icon: 'people', retry: true },
  'no-spectators': { icon: 'eye', retry: true },
  'bad-pass': { icon: 'phone', retry: true },
  offline: { icon: 'warning', retry: false },
} satisfies Record<string, { icon: IconName; retry: boolean }>;

const hasAdvice = (code: string): code is keyof typeof ADVICE => code in ADVICE;

/** Why a link did not open, or a room closed, and what to do about it. */
export function RefusalPage({ session, refusal, tv }: RefusalPageProps): VNode {
  const { code } = refusal;
  // Nobody is at a TV to ask again.
  useEffect(() => {
    const timer =
      tv && hasAdvice(code) && ADVICE[code].retry ? setTimeout(() => session.open(), TV_RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);
  if (asksPassword(refusal)) {
    const enter = (password: string): void => {
      session.credentials.password = password;
      session.open();
    };
    return (
      <Page title={t('password')}>
        <PasswordForm refusal={refusal} onEnter={enter} />
      </Page>
    );
  }
  const { icon, retry, title, text } = hasAdvice(code)
    ? { ...ADVICE[code], title: t(code), text: t(`${code}.text`) }
    : ({ icon: 'warning', retry: true, title: t('refused'), text: refusal.reason } as const);
  const reopen = (): void => {
    if (code === 'bad-pass') session.credentials.pass = undefined;
    session.open();
  };
  return (
    <Page title={title}>
      <EmptyState page icon={icon} title={title} text={text}>
        {retry && (
          <Button kind="primary" onClick={reopen}>
            {code === 'bad-pass' ? t('anyway') : t('retry')}
          </Button>
        )}
        <LinkButton href=".">{t('home')}</LinkButton>
      </EmptyState>
    </Page>
  );
}
