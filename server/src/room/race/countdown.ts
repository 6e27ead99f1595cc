/** A span of time that runs down only while it is started. */
export class Countdown {
  private timer: NodeJS.Timeout | undefined;
  private startedAt = 0;

  constructor(private banked: number) {}

  get running(): boolean {
    return this.timer !== undefined;
  }

  get left(): number {
    return Math.max(0, Math.round(this.running ? this.banked - (performance.now() - this.startedAt) : this.banked));
  }

  start(atZero: () => void): void {
    if (this.running) return;
    this.startedAt = performance.now();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.banked = 0;
      atZero();
    }, this.banked);
  }

  stop(): void {
    this.banked = this.left;
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
