import type { Reply } from '@hairpin/shared/protocol/messages';
import { automaticMove, dropPlan } from './commands/moves';
import type { AutomaticAnswer, Job } from './race/prompt-scheduler';
import type { RoomRace } from './race/room-race';
import type { RoomServices } from './services';
import type { Task } from './state/outcome';
import type { RoomState } from './state/room-state';

/** Does the jobs that a room's schedulers find, and keeps the one timer that wakes them. */
export class AutoPlayer {
  private timer: NodeJS.Timeout | undefined;

  /** `onDue` is called when a scheduler needs another update. */
  constructor(
    private readonly services: Pick<RoomServices, 'config' | 'workers'>,
    private readonly submit: (task: Task) => Promise<Reply>,
    private readonly onDue: () => void,
  ) {}

  /** Returns whether a grace started or stopped, which everyone must be shown. */
  update(state: RoomState): boolean {
    let anyGraceChanged = false;
    let wakeIn = Infinity;
    for (const race of state.races) {
      const { jobs, graceChanged } = race.scheduler.update(race, state);
      for (const job of jobs) this.start(race, job);
      anyGraceChanged ||= graceChanged;
      wakeIn = Math.min(wakeIn, race.scheduler.wakeIn);
    }
    this.stop();
    if (wakeIn < Infinity) this.timer = setTimeout(this.onDue, Math.ceil(wakeIn));
    return anyGraceChanged;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private start(race: RoomRace, job: Job): void {
    if (job.type === 'answer') void this.answer(race, job);
    else if (job.type === 'drop-plan') void this.submit((state) => dropPlan(state, race, job));
    else this.services.config.log.error({ err: job.err }, 'A plan or a standing order could not be read');
  }

  private async answer(race: RoomRace, answer: AutomaticAnswer): Promise<void> {
    const { workers, config } = this.services;
    const { source, car } = answer;
    try {
      const choice =
        'choice' in source ? source.choice : await workers.botChoice(race.record.trackId, race.race, car, source.level);
      const reply = await this.submit((state) => automaticMove(state, race, answer, choice));
      // A room that cannot save starts all of its prompts afresh once it can.
      if (!reply.ok && reply.code !== 'unavailable') throw new Error(reply.reason);
    } catch (err) {
      if (!race.scheduler.stillWants(answer)) return;
      config.log.error({ err }, 'An automatic answer failed');
      race.scheduler.receive({ type: 'answer-failed', car });
      this.onDue();
    }
  }
}
