import type { TrackFile } from '@hairpin/shared/track/format/file';
import { batch, signal } from '@preact/signals';
import { solver, trackTools } from '../../../workers/editor-workers';
import type { Par } from '../../../workers/solver';
import type { Verdict } from '../../../workers/track-tools';

type Shape = TrackFile['shape'];

/** A shape must stay as it is for this long before it is solved. */
const SETTLE_MS = 200;

/** Checks and solves a shape as it changes, passing over any that are out of date before their turn. */
export class Inspector {
  /** The latest to come back, which may be for a shape that has just been changed. */
  readonly verdict = signal<Verdict & { readonly shape: Shape }>();
  readonly par = signal<Par>();
  readonly fault = signal<string>();
  private wanted: Shape | undefined;
  private checking = false;
  private solving = false;
  private settling: ReturnType<typeof setTimeout> | undefined;

  inspect(shape: Shape | undefined): void {
    if (shape === this.wanted) return;
    this.wanted = shape;
    clearTimeout(this.settling);
    if (this.solving) solver.dismiss();
    this.solving = false;
    batch(() => {
      this.par.value = undefined;
      this.fault.value = undefined;
      if (!shape) this.verdict.value = undefined;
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
    const verdict = await trackTools
      .ask((worker) => worker.judge(shape))
      .finally(() => {
        this.checking = false;
      });
    if (this.wanted) this.verdict.value = { ...verdict, shape };
    if (shape !== this.wanted) return this.check();
    this.settling = setTimeout(() => this.solve(verdict).catch(this.fail), SETTLE_MS);
  }

  private async solve({ track }: Verdict): Promise<void> {
    if (!track) return;
    this.solving = true;
    this.par.value = await solver.ask((worker) => worker.parOf(track));
    this.solving = false;
  }
}
