import { PASSWORD_LENGTH } from '@hairpin/shared/protocol/room';
import { accessText as t } from '@hairpin/shared/text/en/room/access';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Field, Fold, Switch } from '../../ui/Field';
import { toast } from '../../ui/Toast';
import { changeSettings } from './change-settings';

const SWITCHES = ['locked', 'spectators', 'spectatorChat', 'listed'] as const;

function Password({ session }: { readonly session: Session }): VNode {
  const [typed, setTyped] = useState('');
  const { hasPassword } = session.room.value!;
  const set = async (password: string): Promise<void> => {
    if (!(await session.act({ type: 'password', password }))) return;
    setTyped('');
    toast(password ? t('passwordSet') : t('passwordRemoved'));
  };
  return (
    <form
      class="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        void set(typed);
      }}
    >
      <Field
        label={hasPassword ? t('newPassword') : t('password')}
        required
        maxLength={PASSWORD_LENGTH}
        value={typed}
        onInput={setTyped}
      />
      <Button type="submit" label={t('setPassword')}>
        {t('set')}
      </Button>
      {hasPassword && <Button icon="trash" label={t('removePassword')} onClick={() => set('')} />}
    </form>
  );
}

/** The host's settings for who comes in. */
export function AccessSettings({ session }: { readonly session: Session }): VNode {
  const { settings, hasPassword } = session.room.value!;
  const marks = [
    settings.locked && t('isLocked'),
    hasPassword && t('password'),
    settings.listed && t('isListed'),
  ].filter(Boolean);
  const replaceLinks = async (): Promise<void> => {
    if (await session.act({ type: 'replace-links' })) toast(t('replaced'));
  };
  return (
    <Fold icon="lock" title={t('title')} summary={marks.join(' · ') || t('anyone')}>
      {SWITCHES.map((setting) => (
        <Switch
          key={setting}
          label={t(setting)}
          hint={setting === 'locked' || setting === 'listed' ? t(`${setting}Hint`) : undefined}
          checked={settings[setting]}
          onChange={(on) => changeSettings(session, { [setting]: on })}
        />
      ))}
      <Password session={session} />
      <div class="row">
        <ConfirmButton icon="link" action={t('replace')} warning={t('replaceWarning')} onConfirm={replaceLinks} />
        <ConfirmButton
          icon="trash"
          action={t('delete')}
          warning={t('deleteWarning')}
          onConfirm={() => session.act({ type: 'delete-room' })}
        />
      </div>
    </Fold>
  );
}
