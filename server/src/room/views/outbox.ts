import type { Messages } from '@hairpin/shared/protocol/messages';
import { type Notice, noticeInWords } from '@hairpin/shared/protocol/notice';
import type { PlanRecord } from '../../store/schema/records';
import type { Proposal, RoomRace } from '../race/room-race';
import { seatOfCar } from '../race/situation';
import type { Connection, Connections, Send } from '../state/connections';
import type { Effect } from '../state/outcome';
import { latestRace, type RoomState } from '../state/room-state';
import { PrivateViews } from './private-views';

/** How a room reaches everyone in it. The transport provides this. */
export interface Channel {
  readonly broadcast: Send;
  /** Brings everyone's public view of the room up to date. */
  publish(): void;
  /** The same, but gathered up, so that a crowd arriving does not cost its size squared. */
  publishSoon(): void;
  /** Drops every connection and this copy of the room. */
  close(): void;
}

function sendNotice(send: Send, notice: Notice): void {
  send('notice', noticeInWords(notice));
  send('coded-notice', notice);
}

/** The words of someone who is removed go with them. */
const recentChat = ({ chat, members }: RoomState): Messages['chat'] => ({
  lines: chat.filter(({ person }) => !members.get(person)?.removed),
  recent: true,
});

/** Turns what has happened in a room into messages, each for those who may see it. */
export class Outbox {
  private readonly privateViews = new PrivateViews();

  constructor(
    private readonly channel: Channel,
    private readonly connections: Connections,
  ) {}

  greet(state: RoomState, connection: Connection, notices: readonly Notice[]): void {
    this.privateViews.update(state, [connection]);
    connection.send('chat', recentChat(state));
    for (const notice of notices) sendNotice(connection.send, notice);
  }

  views(state: RoomState): void {
    this.channel.publish();
    this.privateViews.update(state, this.connections.all());
    const clocks = latestRace(state)?.scheduler.clocks ?? {};
    if (Object.keys(clocks).length > 0) this.channel.broadcast('clocks', clocks);
  }

  step(race: RoomRace, { step }: Proposal): void {
    // A page learns of a new race from the room, and asks for its start.
    if (step.n > 0) this.channel.broadcast('step', [step.n, step.events]);
    // The race is over, so this reveals the dice's secret. It carries no steps.
    if (race.race.ended) this.channel.broadcast('race', race.since(step.n + 1));
  }

  plan({ room }: RoomState, race: RoomRace, { car, moves }: PlanRecord): void {
    const seat = seatOfCar(room, race, car);
    if (seat) this.connections.to(seat.owner)('planned', { car, moves });
  }

  /** Sends what an effect calls for, if it is a message. */
  effect(state: RoomState, effect: Effect): void {
    const { broadcast } = this.channel;
    if (effect.type === 'resend-chat') broadcast('chat', recentChat(state));
    if (effect.type === 'notice')
      sendNotice(effect.person === undefined ? broadcast : this.connections.to(effect.person), effect.notice);
    if (effect.type === 'sync') {
      effect.to.send('race', effect.race.since(effect.have));
      effect.to.send('clocks', effect.race.scheduler.clocks);
    }
  }
}
