import './cars.css';
import { DRIVER_GRADES, DRIVER_TARGETS } from '@hairpin/shared/delta/cars';
import type { CommandOf } from '@hairpin/shared/protocol/commands';
import { HELP_LEVELS, type Seat } from '@hairpin/shared/protocol/room';
import { COLOURS } from '@hairpin/shared/race/setup';
import type { VNode } from 'preact';
import { colourOf, textOn } from '../../board/colours';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';
import { NameField } from '../room/NameField';
import { CarCards } from './CarCards';
import { choosesCars, SeatCar } from './SeatRow';
import { capital, HELP_WORDS } from './words';

interface SeatDialogProps {
  readonly session: Session;
  readonly seat: Seat;
  readonly onClose: () => void;
}

const GRADES = DRIVER_GRADES.map((value) => ({ value, label: `${capital(value)} ${DRIVER_TARGETS[value]}+` }));

export function SeatDialog({ session, seat, onClose }: SeatDialogProps): VNode {
  const room = session.room.value!;
  const edit = (change: CommandOf<'edit-seat'>['change']): unknown =>
    session.act({ type: 'edit-seat', seat: seat.id, change });
  const mostHelp = HELP_LEVELS.indexOf(room.settings.mostHelp);
  return (
    <Dialog title={`${seat.name}’s car`} shape={choosesCars(room) ? 'wide' : undefined} onClose={onClose}>
      <div class="seat-identity">
        <SeatCar room={room} seat={seat} />
        <NameField session={session} seat={seat} />
        <Field
          label="Number"
          type="number"
          min={1}
          max={99}
          value={seat.number}
          onCommit={(text) => edit({ number: Math.min(99, Math.max(1, Math.round(Number(text)))) })}
        />
      </div>
      <fieldset>
        <legend class="field-label">Colour</legend>
        <div class="swatches">
          {COLOURS.map((colour) => {
            const holder = room.seats.find((other) => other.colour === colour);
            return (
              <label key={colour} class="swatch" style={{ background: colourOf(colour), color: textOn(colour) }}>
                <input
                  class="cover"
                  type="radio"
                  name="colour"
                  aria-label={capital(colour)}
                  checked={colour === seat.colour}
                  disabled={holder && holder.id !== seat.id && !holder.bot}
                  onChange={() => edit({ colour })}
                />
                {holder?.number}
              </label>
            );
          })}
        </div>
      </fieldset>
      {room.settings.game === 'vector' && !seat.bot && (
        <Segmented
          label="Driving help"
          options={HELP_LEVELS.map((value, rank) => ({ value, label: HELP_WORDS[value], disabled: rank > mostHelp }))}
          value={HELP_LEVELS[Math.min(mostHelp, HELP_LEVELS.indexOf(seat.help))]!}
          onChange={(help) => edit({ help })}
        />
      )}
      {choosesCars(room) && (
        <>
          <CarCards seat={seat} onPick={(model) => edit({ model })} />
          <Segmented label="Driver" options={GRADES} value={seat.grade} onChange={(grade) => edit({ grade })} />
        </>
      )}
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
