import { PASSWORD_LENGTH } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Field, Fold, Switch } from '../../ui/Field';
import { toast } from '../../ui/Toast';
import { changeSettings } from './change-settings';

const SWITCHES = [
  ['locked', 'Lock the room', 'Nobody new can come in.'],
  ['spectators', 'Allow spectators', undefined],
  ['spectatorChat', 'Spectators may chat', undefined],
  ['listed', 'List under “Watch live”', 'Anyone on the home page can watch, unless there is a lock or a password.'],
] as const;

function Password({ session }: { readonly session: Session }): VNode {
  const [typed, setTyped] = useState('');
  const { hasPassword } = session.room.value!;
  const set = async (password: string): Promise<void> => {
    if (!(await session.act({ type: 'password', password }))) return;
    setTyped('');
    toast(password ? 'Password set' : 'Password removed');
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
        label={hasPassword ? 'New password' : 'Password'}
        required
        maxLength={PASSWORD_LENGTH}
        value={typed}
        onInput={setTyped}
      />
      <Button type="submit" label="Set password">
        Set
      </Button>
      {hasPassword && <Button icon="trash" label="Remove password" onClick={() => set('')} />}
    </form>
  );
}

/** The host's say over who comes in. */
export function AccessSettings({ session }: { readonly session: Session }): VNode {
  const { settings, hasPassword } = session.room.value!;
  const marks = [settings.locked && 'Locked', hasPassword && 'Password', settings.listed && 'Listed'].filter(Boolean);
  const replaceLinks = async (): Promise<void> => {
    if (await session.act({ type: 'replace-links' })) toast('The old links let nobody new in.');
  };
  return (
    <Fold icon="lock" title="Who can come in" summary={marks.join(' · ') || 'Anyone with the link'}>
      {SWITCHES.map(([setting, label, hint]) => (
        <Switch
          key={setting}
          label={label}
          hint={hint}
          checked={settings[setting]}
          onChange={(on) => changeSettings(session, { [setting]: on })}
        />
      ))}
      <Password session={session} />
      <div class="row">
        <ConfirmButton
          icon="link"
          action="Replace links"
          warning="Players stay, and so does anyone who is here by the invite. Other watchers and the TV need the new link, and links to past races stop working."
          onConfirm={replaceLinks}
        />
        <ConfirmButton
          icon="trash"
          action="Delete room"
          warning="The room, its chat and its past races will be gone for everyone."
          onConfirm={() => session.act({ type: 'delete-room' })}
        />
      </div>
    </Fold>
  );
}
