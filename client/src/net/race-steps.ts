import type { RaceEvent } from '@hairpin/shared/games/types';
import type { RaceSync } from '@hairpin/shared/protocol/messages';
import { signal } from '@preact/signals';

export type RaceHeader = Omit<RaceSync, 'from' | 'steps'>;

/** Whether an event leaves this car's prompt open, as another car's secret choice or retirement does. */
const leavesPromptOpen = (event: RaceEvent, car?: number): boolean =>
  (event.type === 'sealed' || event.type === 'retired') && event.car !== car;

/** The steps of the room's race as they arrive. They are not applied here, so that the lobby need not download the rules. */
export class RaceSteps {
  readonly header = signal<RaceHeader>();
  readonly steps = signal<readonly (readonly RaceEvent[])[]>([]);
  /** By car: the choice that has been sent and not yet answered. */
  readonly pending = signal<Readonly<Record<number, string>>>({});
  /** When the open prompts began, and the deadlines of those that do not have the whole clock. */
  readonly clocks = signal<{ readonly since: number; readonly ends: Readonly<Record<number, number>> }>({
    since: 0,
    ends: {},
  });

  /** Takes the answer to `sync`. */
  catchUp({ from, steps, ...header }: RaceSync): void {
    const known = this.header.value;
    // A server restored from a backup may have fewer steps than this page: that is a different race.
    const same = known?.race === header.race && from + steps.length >= this.steps.value.length;
    this.header.value = same ? { ...known, dice: header.dice } : header;
    this.steps.value = this.steps.value.slice(0, from);
    if (!same) this.pending.value = {};
    this.append(steps);
  }

  /** False if steps before this one are missing. */
  add(number: number, events: readonly RaceEvent[]): boolean {
    const have = this.steps.value.length;
    if (number === have) this.append([events]);
    return number <= have;
  }

  setClocks(left: Readonly<Record<number, number>>): void {
    const ends = Object.entries(left).map(([car, ms]) => [car, Date.now() + ms]);
    this.clocks.value = { since: Date.now(), ends: Object.fromEntries(ends) };
  }

  private append(steps: RaceSync['steps']): void {
    const events = steps.flat();
    this.steps.value = this.steps.value.concat(steps);
    if (!events.every((event) => leavesPromptOpen(event))) this.clocks.value = { since: Date.now(), ends: {} };
    const waiting = Object.entries(this.pending.value);
    if (waiting.length === 0) return;
    this.pending.value = Object.fromEntries(
      waiting.filter(([car]) => events.every((event) => leavesPromptOpen(event, Number(car)))),
    );
  }
}
