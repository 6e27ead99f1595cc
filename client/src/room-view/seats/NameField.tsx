import { NAME_LENGTH, type Seat } from '@hairpin/shared/protocol/room';
import { seatsText as t } from '@hairpin/shared/text/en/room/seats';
import type { VNode } from 'preact';
import { myName } from '../../net/identity';
import type { Session } from '../../net/session';
import { Field } from '../../ui/Field';

interface NameFieldProps {
  readonly session: Session;
  /** Without one, it is the person's own name. */
  readonly seat?: Seat;
  readonly hideLabel?: boolean;
}

/** A person's own name, which their own seat shares, is remembered for other rooms. */
export function NameField({ session, seat, hideLabel }: NameFieldProps): VNode {
  const own = !seat || seat.id === session.ownSeat.value?.id;
  const me = session.me.value;
  const rename = async (text: string): Promise<void> => {
    const name = text.trim();
    if (!name) return;
    if (!own) await session.act({ type: 'edit-seat', seat: seat.id, change: { name } });
    else if (await session.act({ type: 'rename', name })) myName.value = name;
  };
  return (
    <Field
      label={own ? t('yourName') : t('carName', { n: seat.number })}
      hideLabel={hideLabel}
      maxLength={NAME_LENGTH}
      value={(seat ?? me)?.name ?? myName.value}
      onCommit={rename}
    />
  );
}
