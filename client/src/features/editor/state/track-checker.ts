import type { TrackFile } from '@hairpin/shared/track/format/file';
import { batch, signal } from '@preact/signals';
import { solver, trackTools } from '../../../workers/editor-workers';
import type { Par } from '../../../workers/solver.worker';
import type { ShapeCheck } from '../../../workers/track-tools.worker';

type Shape = TrackFile['shape'];

/** A shape must stay as it is for this long before it is solved. */
const SETTLE_MS = 200;

/** Checks and solves a shape as it changes, passing over any that are out of date before their turn. */
export class TrackChecker {
  /** The latest to come back, which may be for a shape that has just been changed. */
  readonly result = signal<ShapeCheck & { readonly shape: Shape }>();
  readonly par = signal<Par>();
  readonly fault = signal<string>();
  private wanted: Shape | undefined;
  private checking = false;
  private solving = false;
  private settling: ReturnType<typeof setTimeout> | undefined;

  setShape(shape: Shape | undefined): void {
    if (shape === this.wanted) return;
    this.wanted = shape;
    clearTimeout(this.settling);
    if (this.solving) solver.terminate();
    this.solving = false;
    batch(() => {
      this.par.value = undefined;
      this.fault.value = undefined;
      if (!shape) this.result.value = undefined;
    });
    if (!this.checking) this.check().catch(this.fail);
  }

  private readonly fail = (fault: Error): void => {
    this.fault.value = fault.message;
  };

  private async check(): Promise<void> {
    const shape = this.wanted;
    if (!shape) return;
    this.checking = true;
    const result = await trackTools
      .run((worker) => worker.checkShape(shape))
      .finally(() => {
        this.checking = false;
      });
    if (this.wanted) this.result.value = { ...result, shape };
    if (shape !== this.wanted) return this.check();
    this.settling = setTimeout(() => this.solve(result).catch(this.fail), SETTLE_MS);
  }

  private async solve({ track }: ShapeCheck): Promise<void> {
    if (!track) return;
    this.solving = true;
    this.par.value = await solver.run((worker) => worker.parOf(track));
    this.solving = false;
  }
}
