export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Has the exit listeners run when a signal comes that nothing else handles, such as a closed terminal.
 * They checkpoint the database and remove unfinished files.
 */
export function exitOnSignals(): void {
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (process.listenerCount(signal) > 1) return;
      // The signal still ends the process, since Node aborts if it exits by itself once its terminal has gone.
      process.removeAllListeners(signal).once('exit', () => process.kill(process.pid, signal));
      process.exit(1);
    });
  }
}
