import { isSeated } from './record/seats';
import { nextHostOf, type RoomState } from './state/room-state';

const ABSENCE_SECONDS = 120;

/** Has someone who is here stand in while the host is away, so that play is never stuck. */
export class ActingHost {
  private person: string | undefined;
  private awaySince: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** `onDue` is called when the host has been away long enough for the next update to appoint someone. */
  constructor(
    private readonly second: number,
    private readonly onDue: () => void,
  ) {}

  get standIn(): string | undefined {
    return this.person;
  }

  /** Returns whoever has just become the stand-in. */
  update(state: RoomState): string | undefined {
    const { room, connections } = state;
    const before = this.person;
    this.stop();
    if (connections.isHereToPlay(room.host)) {
      this.person = this.awaySince = undefined;
      return undefined;
    }
    this.awaySince ??= room.hostLeftAt || Date.now();
    const wait = this.awaySince + ABSENCE_SECONDS * this.second - Date.now();
    if (wait > 0) {
      this.person = undefined;
      this.timer = setTimeout(this.onDue, wait + 1);
    } else if (!before || !connections.isHereToPlay(before) || !isSeated(room, before)) this.person = nextHostOf(state);
    return this.person === before ? undefined : this.person;
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
