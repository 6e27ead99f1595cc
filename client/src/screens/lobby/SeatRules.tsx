import { HELP_LEVELS } from '@hairpin/shared/protocol/room';
import { MAX_CARS } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Fold, Switch } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { changeSettings } from '../room/settings';
import { counted, HELP_WORDS } from './words';

const SEAT_COUNTS = Array.from({ length: MAX_CARS }, (_, i) => i + 1);

/** The host's say over how many race, in what, and with how much help. */
export function SeatRules({ session }: { readonly session: Session }): VNode {
  const { settings, seats } = session.room.value!;
  const delta = settings.game === 'delta';
  const cars = settings.ownCars ? ', own cars' : ', equal cars';
  return (
    <Fold
      icon="people"
      title={delta ? 'Seats and cars' : 'Seats and help'}
      summary={counted(settings.seats, 'seat') + (delta ? cars : '')}
    >
      {delta ? (
        <Switch
          label="Players choose car and driver"
          hint="Otherwise everyone has an M3 and a professional."
          checked={settings.ownCars}
          onChange={(ownCars) => changeSettings(session, { ownCars })}
        />
      ) : (
        <Segmented
          label="The most help a player may have"
          options={HELP_LEVELS.map((value) => ({ value, label: HELP_WORDS[value] }))}
          value={settings.mostHelp}
          onChange={(mostHelp) => changeSettings(session, { mostHelp })}
        />
      )}
      <div class="seat-counts">
        <Segmented
          label="Seats"
          options={SEAT_COUNTS.map((value) => ({ value, label: String(value), disabled: value < seats.length }))}
          value={settings.seats}
          onChange={(count) => changeSettings(session, { seats: count })}
        />
      </div>
    </Fold>
  );
}
