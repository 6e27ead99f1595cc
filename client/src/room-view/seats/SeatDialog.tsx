import './cars.css';
import { COLOURS } from '@hairpin/shared/engine/setup';
import { DRIVER_GRADES, DRIVER_TARGETS } from '@hairpin/shared/games/delta/tables/cars';
import type { CommandOf } from '@hairpin/shared/protocol/commands';
import { HELP_LEVELS } from '@hairpin/shared/protocol/room';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { seatDialogText as t } from '@hairpin/shared/text/en/room/seat-dialog';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { colourOf, textOn } from '../../board/scene/colours';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { GarageContext, type SeatDialogProps } from '../layout/parts';
import { changeSettings } from '../settings/change-settings';
import { draftFor } from './build-drafts';
import { CarCards } from './CarCards';
import { NameField } from './NameField';
import { choosesCars, SeatCar } from './SeatCar';

export function SeatDialog({ session, seat, onClose }: SeatDialogProps): VNode {
  const Garage = useContext(GarageContext);
  const [building, setBuilding] = useState(false);
  const room = session.room.value!;
  const edit = (change: CommandOf<'edit-seat'>['change']): unknown =>
    session.act({ type: 'edit-seat', seat: seat.id, change });
  // With more seats than colours, each heat sorts out its own clashes.
  const shared = room.seats.length > COLOURS.length;
  const grades = DRIVER_GRADES.map((value) => ({
    value,
    label: t('grade', { grade: carText(`grade.${value}`), target: DRIVER_TARGETS[value] }),
  }));
  const mostHelp = HELP_LEVELS.indexOf(room.settings.mostHelp);
  return (
    <Dialog title={t('title', { name: seat.name })} shape={choosesCars(room) ? 'wide' : undefined} onClose={onClose}>
      <div class="seat-identity">
        <SeatCar room={room} seat={seat} />
        <NameField session={session} seat={seat} />
        <Field
          label={t('number')}
          type="number"
          min={1}
          max={99}
          value={seat.number}
          onCommit={(text) => edit({ number: Math.min(99, Math.max(1, Math.round(Number(text)))) })}
        />
      </div>
      <fieldset>
        <legend class="field-label">{t('colour')}</legend>
        <div class="swatches">
          {COLOURS.map((colour) => {
            const holder = room.seats.find((other) => other.colour === colour);
            return (
              <label key={colour} class="swatch" style={{ background: colourOf(colour), color: textOn(colour) }}>
                <input
                  class="cover"
                  type="radio"
                  name="colour"
                  aria-label={t(`colour.${colour}`)}
                  checked={colour === seat.colour}
                  disabled={!shared && holder && holder.id !== seat.id && !holder.bot}
                  onChange={() => edit({ colour })}
                />
                {!shared && holder?.number}
              </label>
            );
          })}
        </div>
      </fieldset>
      {room.settings.game === 'vector' && !seat.bot && (
        <Segmented
          label={t('help')}
          options={HELP_LEVELS.map((value, rank) => ({
            value,
            label: termText(`help.${value}`),
            disabled: rank > mostHelp,
          }))}
          value={HELP_LEVELS[Math.min(mostHelp, HELP_LEVELS.indexOf(seat.help))]!}
          onChange={(help) => edit({ help })}
        />
      )}
      {choosesCars(room) && (
        <>
          <Button kind="bright" icon="wrench" onClick={() => setBuilding(true)}>
            {seat.build || seat.parked || draftFor(seat.id) ? t('backToGarage') : t('build')}
          </Button>
          <CarCards
            room={room}
            seat={seat}
            onPick={(model, build) => (build ? session.act({ type: 'build', seat: seat.id, build }) : edit({ model }))}
          />
          {!room.settings.balanced && (
            <Segmented
              label={carText('driver')}
              options={grades}
              value={seat.grade}
              onChange={(grade) => edit({ grade })}
            />
          )}
          {building && <Garage session={session} seat={seat} onClose={() => setBuilding(false)} />}
        </>
      )}
      {session.isHost.value &&
        !room.settings.ownCars &&
        choosesCars({ ...room, settings: { ...room.settings, ownCars: true } }) && (
          <Button icon="wrench" onClick={() => changeSettings(session, { ownCars: true, balanced: true })}>
            {t('allowOwnCars')}
          </Button>
        )}
      <Button kind="primary" onClick={onClose}>
        {t('done')}
      </Button>
    </Dialog>
  );
}
