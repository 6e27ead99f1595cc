import type { Remark } from '@hairpin/shared/protocol/messages';
import type { Person } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { isMuted, switchMute } from '../chat/mute';
import { roleOf } from '../seats/away';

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
          Make host
        </Button>
      )}
      {room.status === 'racing' &&
        driven.map(({ id, name }) => (
          <Button key={id} icon="bot" onClick={() => session.act({ type: 'autopilot', seat: id })}>
            Hand {name}’s car to a bot
          </Button>
        ))}
      {host && (
        <ConfirmButton
          icon="leave"
          action="Remove"
          warning={`${person.name} loses any seat, their lines leave the chat, and their browser is kept out for good.`}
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
  const role = roleOf(room, person.id);
  const notes = [me && 'you', !seated && room.people.includes(person) && 'watching', !person.online && 'away']
    .filter(Boolean)
    .join(', ');
  return (
    <li>
      <div class="person row">
        <Icon name={seated ? 'flag' : 'eye'} />
        <span class="grow">
          <bdi>{person.name}</bdi> {notes && <span class="muted">({notes})</span>}
        </span>
        {isMuted(person.id) && <span class="tag">Muted</span>}
        {role && <span class="tag bright">{role}</span>}
        {!me && (
          <Button
            kind="quiet"
            icon={open ? 'up' : 'down'}
            label={`Options for ${person.name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        )}
      </div>
      {open && (
        <div class="person-actions row">
          <Button icon="mute" onClick={() => switchMute(person.id)}>
            {isMuted(person.id) ? 'Unmute' : 'Mute'}
          </Button>
          {session.runsPlay.value && <HostActions session={session} person={person} />}
        </div>
      )}
    </li>
  );
}

/** The room names only so many watchers. Anyone else who has made themselves heard is listed too, to mute or remove. */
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
      <h3>People {watching > 0 && <span class="tag">{watching} watching</span>}</h3>
      <ul class="people" aria-label="People">
        {people.map((person) => (
          <PersonRow key={person.id} session={session} person={person} />
        ))}
      </ul>
      {others.length > 0 && <h3>Also in the chat</h3>}
      {others.length > 0 && (
        <ul class="people" aria-label="Also in the chat">
          {others.map(({ person, name }) => (
            <PersonRow key={person} session={session} person={{ id: person, name, online: true, mayPlay: false }} />
          ))}
        </ul>
      )}
    </section>
  );
}
