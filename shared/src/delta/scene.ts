import type { Dice } from '../dice/dice';
import { applyDelta } from './apply';
import type { DeltaEvent, DeltaRace } from './state';

/** A move as it unfolds: each event is applied at once, so that the next rule sees what it did. */
export class Scene {
  race: DeltaRace;
  readonly dice: Dice;
  readonly events: DeltaEvent[] = [];

  constructor(race: DeltaRace, dice: Dice) {
    this.race = race;
    this.dice = dice;
  }

  add(event: DeltaEvent): void {
    this.events.push(event);
    this.race = applyDelta(this.race, event);
  }

  isRunning(car: number): boolean {
    return this.race.cars[car]!.status === 'running';
  }
}
