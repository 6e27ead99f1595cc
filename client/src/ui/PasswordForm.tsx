import { PASSWORD_LENGTH } from '@hairpin/shared/protocol/room';
import type { Refusal } from '@hairpin/shared/refusal';
import { uiText as t } from '@hairpin/shared/text/en/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';
import { EmptyState } from './EmptyState';
import { Field } from './Field';

interface PasswordFormProps {
  readonly refusal: Refusal;
  readonly onEnter: (password: string) => void;
}

export const asksPassword = ({ code }: Refusal): boolean => code === 'password' || code === 'wrong-password';

export function PasswordForm({ refusal, onEnter }: PasswordFormProps): VNode {
  const [password, setPassword] = useState('');
  const enter = (event: Event): void => {
    event.preventDefault();
    onEnter(password);
  };
  return (
    <EmptyState page icon="lock" title={t('locked')} text={t('askHost')}>
      <form class="stack" onSubmit={enter}>
        <Field
          label={t('password')}
          type="password"
          autofocus
          required
          maxLength={PASSWORD_LENGTH}
          value={password}
          onInput={setPassword}
          error={refusal.code === 'wrong-password' ? t('wrong') : undefined}
        />
        <Button kind="primary" type="submit">
          {t('enter')}
        </Button>
      </form>
    </EmptyState>
  );
}
