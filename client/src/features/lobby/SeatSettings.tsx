import { HELP_LEVELS } from '@hairpin/shared/protocol/room';
import { MAX_ENTRANTS } from '@hairpin/shared/series/series';
import { hostSettingsText as t } from '@hairpin/shared/text/en/room/host-settings';
import { termText } from '@hairpin/shared/text/en/terms';
import { MAX_CARS } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/settings/change-settings';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';

const SEAT_COUNTS = Array.from({ length: MAX_CARS }, (_, i) => i + 1);

const CAR_RULES = ['equal', 'own', 'balanced'] as const;

/** The host's settings for how many race, in what, and with how much help. */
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
      title={delta ? t('seatsAndCars') : t('seatsAndHelp')}
      summary={choice ? t(`summary.${cars}`, { n: settings.seats }) : t('summary', { n: settings.seats })}
    >
      {choice && (
        <div>
          <Segmented
            label={t('cars')}
            options={CAR_RULES.map((value) => ({ value, label: t(`cars.${value}`) }))}
            value={cars}
            onChange={(value) =>
              changeSettings(session, { ownCars: value !== 'equal', balanced: value === 'balanced' })
            }
          />
          <p class="muted">{t(`carsHint.${cars}`)}</p>
        </div>
      )}
      {!delta && (
        <Segmented
          label={t('mostHelp')}
          options={HELP_LEVELS.map((value) => ({ value, label: termText(`help.${value}`) }))}
          value={settings.mostHelp}
          onChange={(mostHelp) => changeSettings(session, { mostHelp })}
        />
      )}
      <div class="seat-counts">
        <Segmented
          label={t('seats')}
          options={counts.map((value) => ({ value, label: String(value), disabled: value < seats.length }))}
          value={settings.seats}
          onChange={(count) => changeSettings(session, { seats: count })}
        />
      </div>
    </Fold>
  );
}
