import { type BotDriven, classify } from '@hairpin/shared/engine/classification';
import { runningCars } from '@hairpin/shared/engine/race';
import { winner } from '@hairpin/shared/engine/standings';
import type { Race } from '@hairpin/shared/games/types';
import type { Autopilot, Hold, SeatView } from '@hairpin/shared/protocol/room';
import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../net/session';
import type { StatusMessage } from '../../race-view/model/props';
import { Button } from '../../ui/Button';
import { useSecondsLeft } from './useSecondsLeft';

const HOLDS: Readonly<Record<Exclude<Hold, ''>, StatusMessage>> = {
  paused: { headline: 'Paused', detail: 'The host has stopped the race for now.' },
  empty: { headline: 'Waiting for the drivers', detail: 'The race goes on when one is back.' },
  storage: { headline: 'Held up', detail: 'The server cannot save just now. No move is lost.' },
};

const WHY: Readonly<Record<Exclude<Autopilot, ''>, string>> = {
  away: 'while you were away',
  timeouts: 'when the clock ran out twice',
  host: 'at the host’s request',
};

/** Who wins, if the first car home does not count. */
function promotion(race: Race, botDriven: BotDriven): StatusMessage | undefined {
  const first = winner(race);
  if (first === undefined || botDriven[first] !== 'throughout' || race.ended === 'abandoned') return undefined;
  const { order, classified } = classify(race, botDriven);
  const headline = classified > 0 ? `${race.entrants[order[0]!]!.name} wins!` : 'Nobody wins';
  return { headline, detail: `A bot drove ${race.entrants[first]!.name}’s car` };
}

/** What the room has to say in place of whose move it is or who won, if anything. */
export function roomStatus(session: Session, race: Race): StatusMessage | undefined {
  const { hold, botDriven } = session.room.value!;
  if (race.ended) return promotion(race, botDriven);
  if (session.connection.value !== 'online') return { headline: 'Offline', detail: 'Your seat is kept.' };
  return hold ? HOLDS[hold] : undefined;
}

const Notice = ({ children }: { readonly children: ComponentChildren }): VNode => (
  <div class="race-notice race-panel">{children}</div>
);

function GraceNotice({ seat, until }: { readonly seat: SeatView; readonly until: number }): VNode {
  const seconds = useSecondsLeft(until);
  return (
    <Notice>
      {seat.name} is disconnected. A bot takes over in {seconds} s.
    </Notice>
  );
}

/** What stands between the room and the end of the race, each with the button that deals with it. */
export function Notices({
  session,
  race,
  tv,
}: {
  readonly session: Session;
  readonly race: Race;
  readonly tv: boolean;
}): VNode {
  const seats = runningCars(race).map((car) => session.seatOf(car));
  const present = seats.filter((seat) => seat !== undefined);
  const mine = tv ? [] : present.filter((seat) => session.mySeats.value.includes(seat));
  const host = !tv && session.isHost.value;
  const onlyBots = present.every(({ bot }) => bot);
  return (
    <>
      {present
        .filter(({ graceUntil }) => graceUntil > 0)
        .map((seat) => (
          <GraceNotice key={seat.id} seat={seat} until={session.localTime(seat.graceUntil)} />
        ))}
      {mine.map(
        ({ id, name, autopilot }) =>
          autopilot && (
            <Notice key={id}>
              A bot took {session.mySeats.value.length > 1 ? `${name}’s` : 'your'} car {WHY[autopilot]}.
              <Button kind="primary" onClick={() => session.act({ type: 'take-back', seat: id })}>
                Take the car back
              </Button>
            </Notice>
          ),
      )}
      {!tv && session.runsPlay.value && session.room.value!.hold === 'paused' && (
        <Notice>
          Ready to go on?
          <Button kind="primary" icon="play" onClick={() => session.act({ type: 'pause', on: false })}>
            Resume
          </Button>
        </Notice>
      )}
      {onlyBots && (host || (!tv && session.myCars.value.length > 0)) && (
        <Notice>
          Only bots are still racing.
          <Button kind="bright" icon="last" onClick={() => session.act({ type: 'skip' })}>
            Skip to results
          </Button>
        </Notice>
      )}
      {host && !onlyBots && mine.length === 0 && winner(race) !== undefined && (
        <Notice>
          {race.entrants[winner(race)!]!.name} has won.
          <Button icon="flag" onClick={() => session.act({ type: 'call' })}>
            End the race now
          </Button>
        </Notice>
      )}
    </>
  );
}
