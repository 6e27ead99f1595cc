import { batch, type Signal, signal } from '@preact/signals';

const MOST_STEPS = 200;

/** Undo and redo for the value of a signal. */
export class History<T> {
  private readonly past = signal<readonly T[]>([]);
  private readonly future = signal<readonly T[]>([]);

  constructor(private readonly now: Signal<T>) {}

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  commit(next: T): void {
    batch(() => {
      this.past.value = [...this.past.value, this.now.value].slice(-MOST_STEPS);
      this.future.value = [];
      this.now.value = next;
    });
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Signal<readonly T[]>, to: Signal<readonly T[]>): void {
    if (from.value.length === 0) return;
    batch(() => {
      to.value = [...to.value, this.now.value];
      this.now.value = from.value.at(-1)!;
      from.value = from.value.slice(0, -1);
    });
  }
}
