import type { RaceLog } from '@hairpin/shared/games/log';
import { apply } from '@hairpin/shared/games/play';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import type { Act, Drawing, Figure, Focus, Scene } from './scene/scene';

/** A longer leap, or a longer queue, is somebody catching up or scrubbing: they want to be there, not to watch. */
const LONGEST_LEAP = 16;
const LONGEST_QUEUE = 40;
/** How much faster it runs for each step that is waiting. */
const HURRY = 0.4;

export interface Audience {
  onEvent(event: RaceEvent, before: Race): void;
  onShown(steps: number): void;
}

/** How far through a log the board has got, and the queue of what it has yet to animate. */
export class Playback {
  race: Race;
  /** The car that last did something. */
  actor: number | undefined;
  marks: readonly Drawing[] = [];
  private shown = 0;
  private wanted = 0;
  /** The next event of the step that is being animated. */
  private next = 0;
  private playing: { readonly act: Act; elapsed: number } | undefined;
  private readonly marksByEvent = new Map<RaceEvent, Drawing[]>();
  private readonly marksByStep: Drawing[][] = [];

  constructor(
    readonly log: RaceLog,
    private readonly scene: Scene,
    private readonly audience: Audience,
  ) {
    this.race = log.races[0]!;
  }

  get busy(): boolean {
    return this.shown < this.wanted;
  }

  get sight(): Focus | undefined {
    return this.playing?.act.sight;
  }

  get figures(): Figure[] {
    const { playing } = this;
    return playing ? playing.act.figures(playing.elapsed / playing.act.ms) : this.scene.figures(this.race);
  }

  seek(upTo: number, animate: boolean): void {
    const steps = Math.max(0, Math.min(upTo, this.log.steps.length));
    const leap = steps - this.wanted;
    this.wanted = steps;
    if (leap === 0 && !this.busy) return;
    if (!animate || leap < 0 || leap > LONGEST_LEAP || steps - this.shown > LONGEST_QUEUE) this.jump();
  }

  /** Shows the wanted step at once. */
  jump(): void {
    for (let step = this.marksByStep.length; step < this.wanted; step++) {
      this.marksByStep.push(this.marksOf(this.log.races[step]!, this.log.steps[step]!));
    }
    this.marks = this.marksByStep.slice(0, this.wanted).flat();
    this.race = this.log.races[this.wanted]!;
    this.actor = this.log.steps[this.wanted - 1]?.find((event) => 'car' in event)?.car;
    this.playing = undefined;
    this.next = 0;
    this.shown = this.wanted;
    this.audience.onShown(this.shown);
  }

  advance(ms: number): void {
    let left = ms * (1 + HURRY * Math.min(this.wanted - this.shown - 1, this.sight ? 1 : Infinity));
    while (this.busy) {
      if (this.playing) {
        this.playing.elapsed += left;
        left = this.playing.elapsed - this.playing.act.ms;
        if (left < 0) return;
        this.pass(this.playing.act.events);
      } else this.begin();
    }
  }

  private begin(): void {
    const events = this.log.steps[this.shown]!.slice(this.next);
    const act = events.length > 0 ? this.scene.act(this.race, events) : undefined;
    events.slice(0, act?.events ?? 1).reduce((before, event) => {
      this.audience.onEvent(event, before);
      return apply(before, event);
    }, this.race);
    this.actor = act?.car ?? this.actor;
    if (act) this.playing = { act, elapsed: 0 };
    else this.pass(1);
  }

  private pass(count: number): void {
    const step = this.log.steps[this.shown]!;
    const events = step.slice(this.next, this.next + count);
    const marks = this.marksOf(this.race, events);
    if (marks.length > 0) this.marks = this.marks.concat(marks);
    this.playing = undefined;
    this.next += count;
    if (this.next < step.length) {
      this.race = events.reduce(apply, this.race);
      return;
    }
    this.next = 0;
    this.race = this.log.races[++this.shown]!;
    this.audience.onShown(this.shown);
  }

  /** The same objects each time, so that stepping back repaints only what was rubbed out. */
  private marksOf(before: Race, events: readonly RaceEvent[]): Drawing[] {
    let race = before;
    return events.flatMap((event) => {
      const marks = this.marksByEvent.get(event) ?? this.scene.marks(race, event);
      if (marks.length > 0) this.marksByEvent.set(event, marks);
      race = apply(race, event);
      return marks;
    });
  }
}
