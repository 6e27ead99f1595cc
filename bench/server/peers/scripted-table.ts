import type { Script } from '../script';
import { Table } from '../table';

/** A peer draws its lots from the script's seed, so the script says whose move it is. */
export abstract class ScriptedTable extends Table {
  constructor(protected readonly script: Script) {
    super();
  }

  get over(): boolean {
    return this.played === this.script.moves.length;
  }

  protected abstract sendChoice(car: number, choice: string): void;

  protected send(): number {
    const { car, choice } = this.script.moves[this.played]!;
    this.sendChoice(car, choice);
    return car;
  }
}
