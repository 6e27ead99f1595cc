import { workerText as t } from '@hairpin/shared/text/en/workshop/workers';
import { type Remote, wrap } from 'comlink';

interface Running<Api> {
  readonly worker: Worker;
  readonly remote: Remote<Api>;
  readonly lost: Promise<void>;
}

/** A web worker that starts with its first job. */
export class LazyWorker<Api> {
  private running: Running<Api> | undefined;

  constructor(private readonly start: () => Worker) {}

  /** Starts it ahead of its first job. */
  prepare(): Running<Api> {
    if (this.running) return this.running;
    const worker = this.start();
    const lost = new Promise<void>((resolve) => worker.addEventListener('error', () => resolve(this.terminate())));
    this.running = { worker, remote: wrap<Api>(worker), lost };
    return this.running;
  }

  /** Fails, rather than waits for ever, if the worker cannot be loaded. The next job tries again. */
  run<T>(job: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    const { remote, lost } = this.prepare();
    return Promise.race([job(remote), lost.then(() => Promise.reject(new Error(t('lost'))))]);
  }

  /** Stops it at once. Its unfinished jobs are never answered. */
  terminate(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
