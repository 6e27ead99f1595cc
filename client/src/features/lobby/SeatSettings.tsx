import { HELP_LEVELS } from '@hairpin/shared/protocol/room';
import { MAX_ENTRANTS } from '@hairpin/shared/series/series';
import { MAX_CARS } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/settings/change-settings';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { counted, HELP_WORDS } from '../../ui/words';

const SEAT_COUNTS = Array.from({ length: MAX_CARS }, (_, i) => i + 1);

const CAR_RULES = [
  { value: 'equal', label: 'Equal', hint: 'Everyone has an M3 and a professional.' },
  {
    value: 'own',
    label: 'Own choice',
    hint: 'Players choose a driver, and pick a car or build one. Some cars are far faster.',
  },
  {
    value: 'balanced',
    label: 'Balanced',
    hint: 'Players pick a car or build one, and a van is tuned to be a match for a supercar.',
  },
] as const;

/** The host's say over how many race, in what, and with how much help. */
export function SeatSettings({ session }: { readonly session: Session }): VNode {
  const { settings, seats, series } = session.room.value!;
  const delta = settings.game === 'delta';
  const choice = delta && series?.format !== 'campaign';
  const cars = CAR_RULES[settings.ownCars ? 1 + Number(settings.balanced) : 0]!;
  // A series has four times the seats of a race.
  const counts = SEAT_COUNTS.map((count) => count * (series ? MAX_ENTRANTS / MAX_CARS : 1));
  return (
    <Fold
      icon="people"
      title={delta ? 'Seats and cars' : 'Seats and help'}
      summary={counted(settings.seats, 'seat') + (choice ? `, ${cars.value} cars` : '')}
    >
      {choice && (
        <div>
          <Segmented
            label="Cars"
            options={CAR_RULES}
            value={cars.value}
            onChange={(value) =>
              changeSettings(session, { ownCars: value !== 'equal', balanced: value === 'balanced' })
            }
          />
          <p class="muted">{cars.hint}</p>
        </div>
      )}
      {!delta && (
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
          options={counts.map((value) => ({ value, label: String(value), disabled: value < seats.length }))}
          value={settings.seats}
          onChange={(count) => changeSettings(session, { seats: count })}
        />
      </div>
    </Fold>
  );
}
