import { gameOf } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import { HELP_LEVELS, type Help } from '@hairpin/shared/protocol/room';
import { orderText } from '@hairpin/shared/text/en/games/orders';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isDark, switchTheme } from '../../browser/theme';
import type { Session } from '../../net/session';
import { muted } from '../../sound/play';
import { Button } from '../../ui/Button';
import { ConfirmButton, Sheet } from '../../ui/Dialog';
import { Switch } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { allowedHelp, helpFor, ordersFor } from './seats';
import { canNotify, wantsNotifications } from './useMoveAlerts';

const helpName = (help: Help): string => (help === 'crashes' ? t('menu.markCrashes') : termText(`help.${help}`));

interface MenuProps {
  readonly session: Session;
  readonly race: Race;
}

function CarSettings({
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
      <h3>{t('menu.car', { name })}</h3>
      {race.game === 'vector' && (
        <Segmented
          label={t('menu.help')}
          options={HELP_LEVELS.map((value) => ({
            value,
            label: helpName(value),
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
        action={t('menu.retire')}
        icon="flag"
        warning={t('menu.retire.warning', { name })}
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
      label={t('menu.notify')}
      hint={permission === 'denied' ? t('menu.notify.blocked') : t('menu.notify.hint')}
      checked={wantsNotifications.value && permission === 'granted'}
      disabled={permission === 'denied'}
      onChange={change}
    />
  );
}

/** The settings that affect only this device and its cars: sound, help, standing orders and retiring. */
export function DriverMenu({ session, race }: MenuProps): VNode {
  const [open, setOpen] = useState(false);
  const running = race.ended ? [] : session.myCars.value.filter((car) => race.cars[car]!.status === 'running');
  return (
    <>
      <Button icon="settings" label={t('menu.title')} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t('menu.title')} onClose={() => setOpen(false)}>
          <div>
            <Switch
              label={t('menu.sound')}
              checked={!muted.value}
              onChange={(on) => {
                muted.value = !on;
              }}
            />
            <Switch label={t('menu.dark')} checked={isDark.value} onChange={switchTheme} />
            {canNotify() && session.mySeats.value.length > 0 && <NotificationSwitch />}
          </div>
          {running.map((car) => (
            <CarSettings key={car} session={session} race={race} car={car} onRetire={() => setOpen(false)} />
          ))}
        </Sheet>
      )}
    </>
  );
}
