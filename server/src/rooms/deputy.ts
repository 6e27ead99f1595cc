import { isSeated } from './seats';
import type { Table } from './table';

const ABSENCE_SECONDS = 120;

/** Who is here to take over from the host, a driver for choice. */
export function heirOf({ room, company }: Table, host: string): string | undefined {
  const here = [...company.byPerson.keys()].filter((person) => person !== host && company.isPlaying(person));
  return here.find((person) => isSeated(room, person)) ?? here[0];
}

/** Lends the host's powers to someone who is here while the host is away, so that a room is never stuck. */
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
    } else if (!this.person || !company.isPlaying(this.person)) {
      this.person = heirOf(this.table, room.host);
    }
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
