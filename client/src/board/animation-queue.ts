import type { RaceLog } from '@hairpin/shared/games/log';
import { apply } from '@hairpin/shared/games/play';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import type { BoardSprite, CameraTarget, Drawing, EventAnimation, GameScene } from './scene/scene';

/** Anything longer means that the viewer is catching up or scrubbing, so it is drawn without animation. */
const MAX_ANIMATED_STEPS = 16;
const MAX_QUEUED_STEPS = 40;
/** How much faster it runs for each step that is waiting. */
const SPEED_UP = 0.4;

export interface PlaybackListener {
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
  private playing: { readonly animation: EventAnimation; elapsed: number } | undefined;
  private readonly marksByEvent = new Map<RaceEvent, Drawing[]>();
  private readonly marksByStep: Drawing[][] = [];

  constructor(
    readonly log: RaceLog,
    private readonly scene: GameScene,
    private readonly listener: PlaybackListener,
  ) {
    this.race = log.races[0]!;
  }

  get busy(): boolean {
    return this.shown < this.wanted;
  }

  get closeUp(): CameraTarget | undefined {
    return this.playing?.animation.closeUp;
  }

  get sprites(): BoardSprite[] {
    const { playing } = this;
    return playing ? playing.animation.sprites(playing.elapsed / playing.animation.ms) : this.scene.sprites(this.race);
  }

  seek(upTo: number, animate: boolean): void {
    const steps = Math.max(0, Math.min(upTo, this.log.steps.length));
    const forward = steps - this.wanted;
    this.wanted = steps;
    if (forward === 0 && !this.busy) return;
    if (!animate || forward < 0 || forward > MAX_ANIMATED_STEPS || steps - this.shown > MAX_QUEUED_STEPS) this.jump();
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
    this.listener.onShown(this.shown);
  }

  advance(ms: number): void {
    let left = ms * (1 + SPEED_UP * Math.min(this.wanted - this.shown - 1, this.closeUp ? 1 : Infinity));
    while (this.busy) {
      if (this.playing) {
        this.playing.elapsed += left;
        left = this.playing.elapsed - this.playing.animation.ms;
        if (left < 0) return;
        this.finishEvents(this.playing.animation.events);
      } else this.startNextEvent();
    }
  }

  private startNextEvent(): void {
    const events = this.log.steps[this.shown]!.slice(this.next);
    const animation = events.length > 0 ? this.scene.animate(this.race, events) : undefined;
    events.slice(0, animation?.events ?? 1).reduce((before, event) => {
      this.listener.onEvent(event, before);
      return apply(before, event);
    }, this.race);
    this.actor = animation?.car ?? this.actor;
    if (animation) this.playing = { animation, elapsed: 0 };
    else this.finishEvents(1);
  }

  private finishEvents(count: number): void {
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
    this.listener.onShown(this.shown);
  }

  /** The same objects each time, so that stepping back repaints only the tiles whose marks changed. */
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
