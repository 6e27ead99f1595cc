import type { Remark } from '@hairpin/shared/protocol/messages';
import type { Person } from '@hairpin/shared/protocol/room';
import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { menuText as t } from '@hairpin/shared/text/en/room/menu';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { isMuted, switchMute } from '../chat/mute';
import { hostTitle } from '../seats/away';

interface PersonProps {
  readonly session: Session;
  readonly person: Person;
}

function HostActions({ session, person }: PersonProps): VNode {
  const room = session.room.value!;
  const host = session.isHost.value;
  const driven = room.seats.filter(
    (seat) => seat.owner === person.id && room.field.includes(seat.id) && !seat.autopilot,
  );
  return (
    <>
      {host && person.mayPlay && person.online && (
        <Button icon="crown" onClick={() => session.act({ type: 'hand-over', person: person.id })}>
          {t('makeHost')}
        </Button>
      )}
      {room.status === 'racing' &&
        driven.map(({ id, name }) => (
          <Button key={id} icon="bot" onClick={() => session.act({ type: 'autopilot', seat: id })}>
            {t('handToBot', { name })}
          </Button>
        ))}
      {host && (
        <ConfirmButton
          icon="leave"
          action={t('remove')}
          warning={t('removeWarning', { name: person.name })}
          onConfirm={() => session.act({ type: 'remove', person: person.id })}
        />
      )}
    </>
  );
}

function PersonRow({ session, person }: PersonProps): VNode {
  const [open, setOpen] = useState(false);
  const room = session.room.value!;
  const me = person.id === session.you.value?.id;
  const seated = room.seats.some(({ owner }) => owner === person.id);
  const role = hostTitle(room, person.id);
  const notes = [
    me && t('isYou'),
    !seated && room.people.includes(person) && t('isWatching'),
    !person.online && t('isAway'),
  ]
    .filter(Boolean)
    .join(', ');
  return (
    <li>
      <div class="person row">
        <Icon name={seated ? 'flag' : 'eye'} />
        <span class="grow">
          <bdi>{person.name}</bdi> {notes && <span class="muted">{t('notes', { notes })}</span>}
        </span>
        {isMuted(person.id) && <span class="tag">{t('muted')}</span>}
        {role && <span class="tag bright">{role}</span>}
        {!me && (
          <Button
            kind="quiet"
            icon={open ? 'up' : 'down'}
            label={t('options', { name: person.name })}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        )}
      </div>
      {open && (
        <div class="person-actions row">
          <Button icon="mute" onClick={() => switchMute(person.id)}>
            {isMuted(person.id) ? t('unmute') : t('mute')}
          </Button>
          {session.runsPlay.value && <HostActions session={session} person={person} />}
        </div>
      )}
    </li>
  );
}

/** The room names only so many watchers. Anyone else who has chatted or reacted is listed too, to mute or remove. */
function othersHeard(session: Session): Remark[] {
  const { people } = session.room.value!;
  const latest = new Map([...session.chat.value, ...session.reactions.value].map((remark) => [remark.person, remark]));
  return [...latest.values()].filter(({ person }) => !people.some(({ id }) => id === person));
}

export function People({ session }: { readonly session: Session }): VNode {
  const { people, watching } = session.room.value!;
  const others = othersHeard(session);
  return (
    <section>
      <h3>
        {t('people')} {watching > 0 && <span class="tag">{lobbyText('watchers', { n: watching })}</span>}
      </h3>
      <ul class="people" aria-label={t('people')}>
        {people.map((person) => (
          <PersonRow key={person.id} session={session} person={person} />
        ))}
      </ul>
      {others.length > 0 && <h3>{t('others')}</h3>}
      {others.length > 0 && (
        <ul class="people" aria-label={t('others')}>
          {others.map(({ person, name }) => (
            <PersonRow key={person} session={session} person={{ id: person, name, online: true, mayPlay: false }} />
          ))}
        </ul>
      )}
    </section>
  );
}
