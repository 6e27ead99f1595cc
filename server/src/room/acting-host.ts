import { isSeated } from './record/seats';
import type { Table } from './room-actor';

const ABSENCE_SECONDS = 120;
const STANDING_IN = 'The host is away, so you stand in: you can start or pause a race, or hand a car to a bot.';

/** Who is here to take over from the host, a driver for choice. */
export function heirOf({ room, company }: Table, host: string): string | undefined {
  const here = [...company.byPerson.keys()].filter((person) => person !== host && company.isPlaying(person));
  return here.find((person) => isSeated(room, person)) ?? here[0];
}

/** Has someone who is here stand in while the host is away, so that play is never stuck. */
export class Deputy {
  person: string | undefined;
  private awaySince: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly table: Table) {}

  review(): void {
    const { room, company, services } = this.table;
    this.stop();
    if (company.isPlaying(room.host)) {
      this.person = this.awaySince = undefined;
      return;
    }
    this.awaySince ??= room.hostLeftAt || Date.now();
    const wait = this.awaySince + ABSENCE_SECONDS * services.config.second - Date.now();
    if (wait > 0) {
      this.person = undefined;
      this.timer = setTimeout(() => this.table.refresh(), wait + 1);
    } else if (!this.person || !company.isPlaying(this.person) || !isSeated(room, this.person)) {
      const heir = heirOf(this.table, room.host);
      if (heir && heir !== this.person) company.tell(heir, 'notice', STANDING_IN);
      this.person = heir;
    }
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
