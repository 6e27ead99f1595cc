/** A span of time that runs down only while it is started. It sets no timer: its owner asks what is left. */
export class Countdown {
  private startedAt: number | undefined;

  constructor(
    private banked: number,
    private readonly now: () => number,
  ) {}

  get running(): boolean {
    return this.startedAt !== undefined;
  }

  get left(): number {
    return Math.max(0, this.startedAt === undefined ? this.banked : this.banked - (this.now() - this.startedAt));
  }

  start(): void {
    this.startedAt ??= this.now();
  }

  stop(): void {
    this.banked = this.left;
    this.startedAt = undefined;
  }
}
