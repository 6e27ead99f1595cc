import { gameOf } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import { HELP_LEVELS, type Help } from '@hairpin/shared/protocol/room';
import { orderText } from '@hairpin/shared/text/en/games/orders';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { muted } from '../../sound/play';
import { Button } from '../../ui/Button';
import { ConfirmButton, Sheet } from '../../ui/Dialog';
import { Switch } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { isDark, switchTheme } from '../../ui/theme';
import { allowedHelp, helpFor, ordersFor } from './seats';
import { canNotify, wantsNotifications } from './useMoveAlerts';

const HELP_NAMES: Readonly<Record<Help, string>> = {
  none: 'None',
  stopping: 'Stopping distance',
  crashes: 'Mark crashes',
};

interface MenuProps {
  readonly session: Session;
  readonly race: Race;
}

function Driver({
  session,
  race,
  car,
  onRetire,
}: MenuProps & { readonly car: number; readonly onRetire: () => void }): VNode {
  const seat = session.seatOf(car)!.id;
  const { name } = race.entrants[car]!;
  const orders = ordersFor(session, race, car);
  const order = (id: string, on: boolean): Promise<boolean> =>
    session.act({ type: 'orders', seat, orders: on ? [...orders, id] : orders.filter((other) => other !== id) });
  const retire = (): void => {
    void session.act({ type: 'retire', car });
    onRetire();
  };
  return (
    <section class="stack">
      <h3>{name}’s car</h3>
      {race.game === 'vector' && (
        <Segmented
          label="Help"
          options={HELP_LEVELS.map((value) => ({
            value,
            label: HELP_NAMES[value],
            disabled: !allowedHelp(session).includes(value),
          }))}
          value={helpFor(session, car)}
          onChange={(help) => session.act({ type: 'edit-seat', seat, change: { help } })}
        />
      )}
      {gameOf(race).planning.orders.map(({ id }) => (
        <Switch key={id} label={orderText(id)} checked={orders.includes(id)} onChange={(on) => order(id, on)} />
      ))}
      <ConfirmButton
        action="Retire"
        icon="flag"
        warning={`${name} drops out of this race, and keeps the seat for the next.`}
        onConfirm={retire}
      />
    </section>
  );
}

function NotificationSwitch(): VNode {
  const [permission, setPermission] = useState(Notification.permission);
  const change = async (on: boolean): Promise<void> => {
    wantsNotifications.value = on;
    if (on) setPermission(await Notification.requestPermission());
  };
  return (
    <Switch
      label="Notify me of my move"
      hint={permission === 'denied' ? 'Blocked in this browser’s site settings.' : 'While this tab is hidden.'}
      checked={wantsNotifications.value && permission === 'granted'}
      disabled={permission === 'denied'}
      onChange={change}
    />
  );
}

/** What is this device's own affair: sound, help, standing orders and retiring. */
export function DriverMenu({ session, race }: MenuProps): VNode {
  const [open, setOpen] = useState(false);
  const running = race.ended ? [] : session.myCars.value.filter((car) => race.cars[car]!.status === 'running');
  return (
    <>
      <Button icon="settings" label="My settings" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title="My settings" onClose={() => setOpen(false)}>
          <div>
            <Switch
              label="Sound"
              checked={!muted.value}
              onChange={(on) => {
                muted.value = !on;
              }}
            />
            <Switch label="Dark theme" checked={isDark.value} onChange={switchTheme} />
            {canNotify() && session.mySeats.value.length > 0 && <NotificationSwitch />}
          </div>
          {running.map((car) => (
            <Driver key={car} session={session} race={race} car={car} onRetire={() => setOpen(false)} />
          ))}
        </Sheet>
      )}
    </>
  );
}
